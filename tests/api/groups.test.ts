import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { insertAttempt } from "../../apps/server/src/attempts/queries.ts";
import { openDatabase } from "../../apps/server/src/platform/db/database.ts";
import { type Database, inGroups, MOST_WAITING_FOR_A_GROUP } from "../../apps/server/src/platform/db/db.ts";
import { challenges, players } from "../../apps/server/src/platform/db/schema.ts";
import { DATABASE_BUSY, failure, failureCode } from "../../apps/server/src/platform/errors.ts";
import { KeptReplies } from "../../apps/server/src/platform/http/kept-replies.ts";
import { readSettings } from "../../apps/server/src/platform/settings.ts";
import { readName } from "../../apps/server/src/players/names.ts";
import { findPlayerByToken, insertPlayer } from "../../apps/server/src/players/queries.ts";
import { createMigratedDatabase, onEachDatabase, type TestDatabase } from "../support/database.ts";

onEachDatabase("newcomers who share a statement", (kind) => {
  let made: TestDatabase;
  let database: Database;
  beforeAll(async () => {
    made = await createMigratedDatabase(kind);
    database = await openDatabase(readSettings(made.env));
  });
  afterAll(async () => {
    await database?.close();
    await made?.drop();
  });

  const join = (name: string) => insertPlayer(database.db, readName(name), { hash: name, deviceName: null }, 0);

  test("are stored in one commit, each with their own token, and only the first of two alike gets the name", async () => {
    const names = ["Robin", "R0BIN", "Ian", "Lan", 'O"Neil \\'];
    const joined = await Promise.all(names.map(join));
    expect(joined.map((player) => player?.name)).toEqual(names.with(1, undefined));
    expect(await Promise.all(names.map((name) => findPlayerByToken(database.db, name)))).toEqual(joined);
    expect(await database.db.selectDistinct({ commit: sql`xmin::text` }).from(players)).toHaveLength(1);
  });

  test("start one attempt each, and one who has just been deleted fails alone", async () => {
    const [one, other] = await Promise.all(["Camille", "Noor"].map(join));
    const event = { game: "onda", kind: "event", difficulty: "easy", board: {}, solution: [] } as const;
    const [{ id: challengeId }] = await database.db
      .insert(challenges)
      .values({ ...event, opensAt: 0, closesAt: 1, finalAt: 1 })
      .returning();
    const start = (playerId: string) =>
      insertAttempt(database.db, { challengeId, playerId, startedAt: 0, snapshot: {} });
    expect(await Promise.all([start(one.id), start(one.id)])).toMatchObject([{ playerId: one.id }, null]);
    expect(await Promise.allSettled([start(randomUUID()), start(other.id)])).toMatchObject([
      { status: "rejected" },
      { value: { playerId: other.id } },
    ]);
  });

  test("run once for each Idempotency-Key, and each get their own reply again", async () => {
    const kept = new KeptReplies(database.db, Date);
    let runs = 0;
    const send = (key: string) =>
      kept.once({ key, token: null, content: [] }, async () => ({ status: 201, reply: `${key}${++runs}` }));
    const [first, repeat, other] = await Promise.all(["a", "a", "b"].map(send));
    expect([repeat, await send("b"), runs]).toEqual([first, other, 2]);
  });
});

test("a call past the bound is refused at once, and those behind a statement that timed out fail with it", async () => {
  let runs = 0;
  const ask = inGroups(async () => {
    runs++;
    throw failure("QUERY_TIMEOUT", "too slow");
  });
  const waiting = Array.from({ length: MOST_WAITING_FOR_A_GROUP }, (_, nth) => ask(nth).catch(failureCode));
  expect([await ask(-1).catch(failureCode), runs]).toEqual([DATABASE_BUSY, 0]);
  expect([new Set(await Promise.all(waiting)), runs]).toEqual([new Set(["QUERY_TIMEOUT"]), 2]);
});
