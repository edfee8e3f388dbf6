import { randomUUID } from "node:crypto";
import { applyEvent, GAME_IDS, isRefusal, judgeMove, MAX_MOVES, Random, startPlay } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import { and, eq, inArray, sql } from "drizzle-orm";
import fc from "fast-check";
import { pino } from "pino";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { exportLines } from "../../../apps/server/src/accounts/export-queries.ts";
import { rollPage } from "../../../apps/server/src/archive/queries.ts";
import { readEvents } from "../../../apps/server/src/attempts/queries.ts";
import { Packer } from "../../../apps/server/src/packing/index.ts";
import { PACKING_STEP, readLooseLogs, swapLogs } from "../../../apps/server/src/packing/queries.ts";
import { openDatabase } from "../../../apps/server/src/platform/db/database.ts";
import type { Database, Db } from "../../../apps/server/src/platform/db/db.ts";
import * as tables from "../../../apps/server/src/platform/db/schema.ts";
import { readSettings } from "../../../apps/server/src/platform/settings.ts";
import { readTimedLog } from "../../../apps/server/src/replays/queries.ts";
import { DAY, HOUR, TestClock } from "../../support/clock.ts";
import { runs } from "../../support/damage.ts";
import { createMigratedDatabase, onEachDatabase, type TestDatabase } from "../../support/database.ts";
import { GIVE_UP, HINT, RESTART, UNDO } from "../../support/onda-moves.ts";

const { attempts, challenges, keptSettings, moveBatches, packedLogs, players } = tables;
const PUZZLES = Object.fromEntries(GAME_IDS.map((game) => [game, GAMES[game].generate(1)]));

/** The events of whichever random moves are legal. */
function playAtRandom(gameId, seed, tries) {
  const [game, puzzle, random] = [GAMES[gameId], PUZZLES[gameId], new Random(`${seed}`)];
  let play = startPlay(game, puzzle.board);
  return Array.from({ length: tries }).flatMap(() => {
    const [cell, digit] = [random.between(0, 24), random.between(1, 9)];
    const [move] = random.shuffle([
      ...[UNDO, RESTART, HINT, { ...HINT, explain: true }, { type: "place", cell, value: digit }],
      ...[
        { type: "take", cell },
        { type: "digit", cell, digit },
        { type: "erase", cells: [cell, 80] },
      ],
      { type: "note", cells: [cell], digit, kind: "corner", on: true },
    ]);
    const event = judgeMove(game, puzzle, play, digit > 2 ? { ...move, t: random.between(0, 1e7) / 7 } : move);
    if (isRefusal(event)) return [];
    play = applyEvent(game, puzzle.board, play, event);
    return event;
  });
}

const oddLogs = fc
  .record({
    seed: fc.nat(),
    tries: fc.nat(60),
    extra: fc.dictionary(fc.string({ unit: "binary" }), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 }),
    sizes: fc.array(fc.constantFrom(1, 1, 2, 7, 100), { minLength: 1 }),
    // Two instances' clocks may disagree, and a game may be left for a year.
    gaps: fc.array(fc.oneof(fc.integer({ min: -500, max: 9000 }), fc.constantFrom(0, 400 * DAY)), { minLength: 1 }),
  })
  .map(({ seed, tries, extra, sizes, gaps }) => (game, at) => {
    const events = [...playAtRandom(game, seed, tries), { ...GIVE_UP, extra }];
    const batches = [];
    for (let nth = 0; events.length > 0; nth++) {
      at += gaps[nth % gaps.length];
      batches.push({ receivedAt: at, events: events.splice(0, sizes[nth % sizes.length]) });
    }
    return JSON.parse(JSON.stringify(batches));
  });

onEachDatabase("the packer", (kind) => {
  const clock = new TestClock();
  let made: TestDatabase;
  let database: Database;
  let db: Db;
  let packer: Packer;
  let warnings: { attemptId: string }[];
  const newPacker = (on) => new Packer(on, clock, pino({}, { write: (line) => warnings.push(JSON.parse(line)) }));
  beforeAll(async () => {
    made = await createMigratedDatabase(kind);
    database = await openDatabase(readSettings(made.env));
    ({ db } = database);
  });
  beforeEach(async () => {
    await db.delete(players);
    warnings = [];
    packer = newPacker(db);
  });
  afterAll(async () => {
    await database?.close();
    await made?.drop();
  });

  const singly = (length) =>
    Array.from({ length }, (_, t) => ({ receivedAt: clock.now() + t, events: [{ ...UNDO, t }] }));
  const looseIds = async () =>
    (await db.selectDistinct({ id: moveBatches.attemptId }).from(moveBatches)).map(({ id }) => id);

  /** Ended attempts with these logs, at a challenge that is final in an hour. Those that are `older` are not queued. */
  async function store(logs, { game = "onda", older = false } = {}) {
    const [challengeId, now] = [randomUUID(), clock.now()];
    const times = { opensAt: now, closesAt: now + HOUR, finalAt: now + HOUR };
    await db
      .insert(challenges)
      .values({ id: challengeId, game, kind: "event", difficulty: "easy", ...PUZZLES[game], ...times });
    const ids = logs.map(() => randomUUID());
    await db.insert(players).values(ids.map((id) => ({ id, name: id, nameKey: id, capitalsKey: id, createdAt: now })));
    const start = {
      challengeId,
      startedAt: now,
      status: older ? "gave-up" : "playing",
      snapshot: { position: "kept" },
    };
    const lengthOf = (nth) => logs[nth].flatMap(({ events }) => events).length;
    await db.insert(attempts).values(ids.map((id, nth) => ({ ...start, id, playerId: id, moveCount: lengthOf(nth) })));
    const rows = ids.flatMap((attemptId, nth) => {
      let toMove = 0;
      return logs[nth].map((batch) => {
        const fromMove = toMove;
        toMove += batch.events.length;
        return { attemptId, fromMove, toMove, ...batch };
      });
    });
    await db.insert(moveBatches).values(rows);
    await db.update(attempts).set({ status: "gave-up" }).where(inArray(attempts.id, ids));
    return { challengeId, ids };
  }

  async function readAll({ challengeId, ids }) {
    const seen = [await rollPage(db, challengeId)];
    for (const id of ids) {
      seen.push(await readTimedLog(db, id), await readEvents(db, id, 0, 9999), await readEvents(db, id, 3, 9));
      for await (const line of exportLines(db, id)) seen.push(line);
    }
    return JSON.stringify(seen);
  }

  async function expectLossless(logs, game) {
    const stored = await store(logs, { game });
    const before = await readAll(stored);
    const startedAt = clock.now();
    clock.advance(HOUR);
    await packer.drain();
    expect(await looseIds()).toEqual([]);
    expect(await readAll(stored)).toBe(before);
    for (const [nth, id] of stored.ids.entries()) {
      const timed = logs[nth].map(({ receivedAt, events }) => ({ arrivedMs: receivedAt - startedAt, events }));
      expect(JSON.stringify((await readTimedLog(db, id)).batches)).toBe(JSON.stringify(timed));
    }
  }

  test.each(GAME_IDS)("gives back every event, batch and time of %s", (game) => {
    const logs = fc.sample(oddLogs, { ...runs(4), seed: runs(1).seed + GAME_IDS.indexOf(game) });
    return expectLossless(
      logs.map((make) => make(game, clock.now())),
      game,
    );
  });

  test("gives back the longest logs, an empty one, and text that SQL cannot hold", () => {
    const odd = JSON.parse('{"type":"undo","__proto__":{"7":"\\u0000\\ud800\\n"},"t":1e308}');
    const atOnce = (events) => [{ receivedAt: clock.now(), events }];
    return expectLossless([singly(MAX_MOVES + 1), atOnce(Array(MAX_MOVES).fill(UNDO)), [], atOnce([odd])], "onda");
  });

  test("waits until the challenge is final, and then drops the snapshot too", async () => {
    const { ids } = await store([singly(3)]);
    clock.advance(HOUR - 1);
    await packer.drain();
    expect([await looseIds(), await packer.backlog()]).toEqual([ids, 0]);
    clock.advance(1);
    expect(await packer.backlog()).toBe(1);
    await packer.drain();
    expect([await looseIds(), await packer.backlog()]).toEqual([[], 0]);
    expect(await db.select().from(attempts)).toMatchObject([{ snapshot: { position: null } }]);
  });

  test("takes bounded steps", async () => {
    await store(Array(3).fill([{ receivedAt: 0, events: Array(PACKING_STEP.moves / 2).fill(UNDO) }]));
    clock.advance(1);
    await store(Array(PACKING_STEP.attempts + 5).fill(singly(1)));
    clock.advance(HOUR);
    const packed = [];
    for (let step = 0; step < 3; step++) {
      let turns = 1;
      await packer.drain(() => turns-- > 0);
      packed.push(await db.$count(packedLogs));
    }
    expect(packed).toEqual([2, 2 + PACKING_STEP.attempts, 8 + PACKING_STEP.attempts]);
  });

  test("leaves a damaged or refused log as it is, packs the rest, and tries again later", async () => {
    const { ids } = await store(Array(5).fill(singly(3)));
    const [holed, cut, refused] = ids;
    const drop = (id, toMove) =>
      db.delete(moveBatches).where(and(eq(moveBatches.attemptId, id), eq(moveBatches.toMove, toMove)));
    await drop(holed, 2);
    await drop(cut, 3);
    await db.execute(sql.raw(`alter table packed_logs add constraint refusal check (attempt_id <> '${refused}')`));
    clock.advance(HOUR);
    await packer.drain();
    await packer.drain();
    await db.execute(sql`alter table packed_logs drop constraint refusal`);
    expect(warnings.map(({ attemptId }) => attemptId).sort()).toEqual([holed, cut, refused].sort());
    expect([await db.$count(moveBatches), await db.$count(packedLogs)]).toEqual([7, 2]);
    clock.advance(HOUR);
    await packer.drain();
    expect((await looseIds()).sort()).toEqual([holed, cut].sort());
  });

  test("goes through the attempts that ended before there was a queue, packed ones among them", async () => {
    await store([singly(2)]);
    const { ids } = await store(Array(PACKING_STEP.olderAttempts + 5).fill(singly(1)), { older: true });
    await db.update(attempts).set({ status: "playing" }).where(eq(attempts.id, ids[0]));
    await db.insert(keptSettings).values({ name: "packing-reached", value: "00000000-0000-0000-0000-000000000000" });
    expect(await packer.backlog()).toBe(1);
    clock.advance(HOUR);
    await packer.drain();
    expect([await looseIds(), await packer.backlog(), warnings]).toEqual([[ids[0]], 0, []]);
  });

  test("a swap that another made first changes nothing", async () => {
    const stored = await store([singly(3)]);
    const before = await readAll(stored);
    const [{ id }] = await readLooseLogs(db, stored.ids);
    clock.advance(HOUR);
    await packer.drain();
    expect(await swapLogs(db, [{ id, log: "AAAA" }])).toBe(0);
    expect(await readAll(stored)).toBe(before);
  });

  // The embedded database has one instance, and one statement at a time.
  if (kind === "embedded") return;

  test("two at once, beside deletions and readers, lose nothing", async () => {
    const other = await openDatabase(readSettings(made.env));
    onTestFinished(other.close);
    const log = singly(20);
    const { ids } = await store(Array(200).fill(log));
    const [leaving, staying] = [ids.filter((_, nth) => nth % 4 === 0), ids.filter((_, nth) => nth % 4 > 0)];
    clock.advance(HOUR);
    const read = async () => {
      for (const id of staying) expect(await readEvents(db, id, 0, 20)).toEqual(log.flatMap(({ events }) => events));
    };
    const leave = async () => {
      for (const id of leaving) await other.db.delete(players).where(eq(players.id, id));
    };
    await Promise.all([packer.drain(), newPacker(other.db).drain(), leave(), read()]);
    await packer.drain();
    await read();
    expect([await looseIds(), await db.$count(packedLogs), warnings]).toEqual([[], staying.length, []]);
  });

  test("passes over an attempt whose deletion is under way", async () => {
    const { ids } = await store([singly(2), singly(2)]);
    await db.insert(keptSettings).values({ name: "packing-reached", value: "00000000-0000-0000-0000-000000000000" });
    clock.advance(HOUR);
    await db.transaction(async (tx) => {
      await tx.delete(players).where(eq(players.id, ids[0]));
      await packer.drain();
      expect(await looseIds()).toEqual([ids[0]]);
    });
    await packer.drain();
    expect([await db.$count(packedLogs), await packer.backlog()]).toEqual([1, 0]);
  });
});
