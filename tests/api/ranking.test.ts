import { randomUUID } from "node:crypto";
import { Random } from "@dawnboard/engine";
import { eq, sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { BusyBoards } from "../../apps/server/src/leaderboards/busy-boards.ts";
import { Cursors, Leaderboards, periodLeaderboard } from "../../apps/server/src/leaderboards/leaderboards.ts";
import { CHANGES_A_FOLD, Ranker } from "../../apps/server/src/leaderboards/ranker.ts";
import { systemClock } from "../../apps/server/src/platform/clock.ts";
import { openDatabase } from "../../apps/server/src/platform/db/database.ts";
import type { Db } from "../../apps/server/src/platform/db/db.ts";
import {
  attempts,
  challenges,
  players,
  rankBuckets,
  rankQueue,
  results,
} from "../../apps/server/src/platform/db/schema.ts";
import { readSettings } from "../../apps/server/src/platform/settings.ts";
import { onEachDatabase } from "../support/database.ts";
import { databaseForTest } from "../support/suite-server.ts";

/** So short that a few dozen players make stretches split and join all the time. */
const BUCKET_SIZE = 4;
/** A Sunday, then a Thursday and a Friday of the next week that fall in two months. Null is an event. */
const DATES = ["2030-01-27", "2030-01-31", "2030-02-01", null];
/** More games would spread the results too thin to split a stretch. */
const DEALT = ["onda", "killer-sudoku"] as const;
const WEEKS = { "2030-01-27": DATES.slice(0, 1), "2030-01-31": DATES.slice(1, 3) };
const MONTHS = { "2030-01-27": DATES.slice(0, 2), "2030-02-01": DATES.slice(2, 3) };

type Challenge = typeof challenges.$inferSelect;

function createChallenges(db: Db): Promise<Challenge[]> {
  const rows = DATES.flatMap((date) =>
    DEALT.map((game) => {
      const opensAt = Date.parse(date ?? "2030-01-31");
      const kind = date ? ("daily" as const) : ("event" as const);
      return { game, kind, date, difficulty: "easy" as const, board: 0, solution: 0, opensAt, closesAt: 0, finalAt: 0 };
    }),
  );
  return db.insert(challenges).values(rows).returning();
}

/** Results come from few values, so that every column has ties. */
async function addResults(db: Db, random: Random, challenge: Challenge, playerIds: string[]): Promise<void> {
  const attempt = { challengeId: challenge.id, startedAt: 0, status: "solved", moveCount: 0, snapshot: 0 } as never;
  const rows = playerIds.map((playerId) => ({ ...(attempt as typeof attempts.$inferInsert), playerId }));
  const started = await db.insert(attempts).values(rows).onConflictDoNothing().returning();
  for (const { id, challengeId, playerId } of started) {
    await db.insert(results).values({
      attemptId: id,
      challengeId,
      playerId,
      score: random.pick([1000, 1000, 1000, 940, 950, 50]),
      hints: random.below(2),
      mistakes: random.below(3),
      durationMs: random.pick([5, 5, 256, 2 ** 33]),
      finishedAt: challenge.opensAt + random.pick([1, 1, 70_000]),
      standing: random.pick(["ranked", "ranked", "ranked", "held", "unranked"] as const),
    });
  }
}

async function changeSomething(db: Db, random: Random, all: Challenge[], playerIds: string[]): Promise<void> {
  const challenge = random.pick(all);
  const playerId = random.pick(playerIds);
  const roll = random.below(10);
  if (roll < 5)
    return addResults(db, random, challenge, random.shuffle([...playerIds]).slice(0, random.between(1, 25)));
  if (roll < 7) {
    const standing = random.pick(["ranked", "unranked"] as const);
    await db.update(results).set({ standing }).where(eq(results.playerId, playerId));
  } else if (roll === 7) {
    await db
      .update(players)
      .set({ bannedAt: random.pick([1, null]) })
      .where(eq(players.id, playerId));
  } else if (roll === 8) {
    const voidReason = random.pick(["unfair", null, null]);
    await db.update(challenges).set({ voidReason }).where(eq(challenges.id, challenge.id));
  } else {
    await db.delete(players).where(eq(players.id, playerId));
    playerIds.splice(playerIds.indexOf(playerId), 1);
  }
}

/** The oracle: sums what counts, and sorts it as the rules say. */
async function plainSort(db: Db): Promise<(counts: (challenge: Challenge) => boolean) => object[]> {
  const rows = await db
    .select()
    .from(results)
    .innerJoin(players, eq(players.id, results.playerId))
    .innerJoin(challenges, eq(challenges.id, results.challengeId));
  const ranked = rows.filter(
    (row) => row.results.standing === "ranked" && !row.players.bannedAt && !row.challenges.voidReason,
  );
  return (counts) =>
    [...new Set(ranked.map((row) => row.players.id))]
      .map((id) => ranked.filter((row) => row.players.id === id && counts(row.challenges)))
      .filter((own) => own.length > 0)
      .map((own) => {
        const sum = (of: (row: (typeof own)[0]) => number) => own.reduce((total, row) => total + of(row), 0);
        const [score, hints, durationMs, mistakes] = (["score", "hints", "durationMs", "mistakes"] as const).map(
          (field) => sum((row) => row.results[field]),
        ) as [number, number, number, number];
        const { id, name } = own[0]?.players ?? { id: "", name: "" };
        const after = sum((row) => row.results.finishedAt - row.challenges.opensAt);
        return { player: { id, name }, score, hints, durationMs, mistakes, solves: own.length, after };
      })
      .sort((a, b) => (a.player.id < b.player.id ? -1 : 1))
      .sort((a, b) => b.score - a.score || a.hints - b.hints || a.durationMs - b.durationMs || a.after - b.after)
      .map(({ after: _, ...line }, index) => ({ rank: index + 1, ...line }));
}

function everyBoard(all: Challenge[]): [string, (challenge: Challenge) => boolean][] {
  const spans = [
    ...Object.entries(WEEKS).map(([date, dates]) => ["week", date, dates] as const),
    ...Object.entries(MONTHS).map(([date, dates]) => ["month", date, dates] as const),
    ["all-time", "2030-01-27", DATES.slice(0, 3)] as const,
  ];
  return [
    ...all.map(({ id }): [string, (other: Challenge) => boolean] => [id, (other) => other.id === id]),
    ...spans.flatMap(([period, date, dates]) =>
      [...DEALT, undefined].map((game): [string, (other: Challenge) => boolean] => [
        periodLeaderboard(period, date, game),
        (other) => dates.includes(other.date) && (!game || other.game === game),
      ]),
    ),
  ];
}

onEachDatabase("the ranking", (kind) => {
  test("agrees with a plain sort on every board, through inserts, deletions, rulings and ties", async () => {
    const { db, close } = await openDatabase(readSettings((await databaseForTest(kind)).env));
    onTestFinished(close);
    // Two, as if on two instances.
    const [ranker, rival] = [new Ranker(db, BUCKET_SIZE), new Ranker(db, BUCKET_SIZE)];
    const boards = new Leaderboards(db, ranker, new Cursors("secret"), new BusyBoards(db, systemClock));
    const random = new Random("ranking");
    const all = await createChallenges(db);
    const people = Array.from({ length: 50 }, (_, n) => `P${n}`).map((name, n) => {
      const id = `${`${(random.word() | 0x10000000) >>> 0}`.slice(0, 8)}-0000-0000-0000-${String(n).padStart(12, "0")}`;
      return { id, name, nameKey: name, capitalsKey: name, createdAt: 0 };
    });
    await db.insert(players).values(people);
    const playerIds = people.map(({ id }) => id);

    for (let round = 0; round < 6; round++) {
      for (let step = 0; step < 16; step++) {
        await Promise.all([
          changeSomething(db, random, all, playerIds),
          step % 3 || rival.catchUp(),
          step % 2 || ranker.catchUp(),
        ]);
      }
      const sorted = await plainSort(db);
      for (const [board, counts] of everyBoard(all)) {
        const expected = sorted(counts) as { rank: number; player: { id: string }; score: number }[];
        const paged = [];
        for (let cursor: string | null | undefined; cursor !== null; ) {
          const page = await boards.ofTotals(board, { limit: 17, cursor });
          expect(page.total).toBe(expected.length);
          paged.push(...page.entries);
          cursor = page.nextCursor;
        }
        expect(paged, board).toEqual(expected);
        if (expected.length === 0) continue;
        const me = random.pick(expected);
        const first = Math.max(0, me.rank - 3);
        const around = await boards.ofTotals(board, { limit: 5, around: "me" }, me.player.id);
        expect([around.me, around.entries]).toEqual([me, expected.slice(first, first + 5)]);
        // Those who read together share a statement, in which each one's count builds on another's.
        const readers = [me, ...random.shuffle([...expected]).slice(0, 12)];
        const pages = await Promise.all(readers.map(({ player }) => boards.ofTotals(board, { limit: 3 }, player.id)));
        expect(pages.map((page) => page.me)).toEqual(readers);
        if (!all.some(({ id }) => id === board)) continue;
        for (const { lowest, highest, count } of (await boards.scores(board)).bands) {
          expect(count).toBe(expected.filter(({ score }) => score >= lowest && score <= highest).length);
        }
      }
    }
    const sizes = (await db.select().from(rankBuckets)).map(({ size }) => size);
    expect(sizes.length).toBeGreaterThan(3 * everyBoard(all).length);
    expect(Math.max(...sizes)).toBeLessThan(2 * BUCKET_SIZE);
  });

  test("gives a reader all their own changes, however many, without waiting for a backlog", async () => {
    const { db, close } = await openDatabase(readSettings((await databaseForTest(kind)).env));
    onTestFinished(close);
    const [other, reader] = [randomUUID(), randomUUID()];
    const queue = (playerId: string, folds: number) =>
      db.execute(sql`insert into rank_queue (challenge_id, player_id)
        select gen_random_uuid(), ${playerId} from generate_series(1, ${folds * CHANGES_A_FOLD}::int)`);
    await queue(other, 10);
    await queue(reader, 2.5);
    await new Ranker(db).catchUp(reader);
    expect(await db.$count(rankQueue, eq(rankQueue.playerId, reader))).toBe(0);
    expect(await db.$count(rankQueue)).toBe(7 * CHANGES_A_FOLD);
  });
});
