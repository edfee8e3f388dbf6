import { onda } from "@dawnboard/engine/onda";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import {
  type Change,
  DAYS_A_STATEMENT,
  Overtaken,
  settlePendingChanges,
  storeChanges,
  storeChangesInStages,
} from "../../../apps/server/src/admin/seeding/changes.ts";
import type { NewChallenge } from "../../../apps/server/src/challenges/index.ts";
import { openDatabase } from "../../../apps/server/src/platform/db/database.ts";
import { type Db, rowsOf } from "../../../apps/server/src/platform/db/db.ts";
import { DatabaseThread } from "../../../apps/server/src/platform/db/pglite/database-thread.ts";
import type { Statement } from "../../../apps/server/src/platform/db/pglite/statements.ts";
import { challenges, pendingChanges } from "../../../apps/server/src/platform/db/schema.ts";
import { readSettings } from "../../../apps/server/src/platform/settings.ts";
import { DAY } from "../../support/clock.ts";
import { createMigratedDatabase, onEachDatabase } from "../../support/database.ts";

const MIDNIGHT = Date.parse("2031-03-12");
const AUTHOR = { organiserId: null, madeAt: MIDNIGHT + DAY / 2 };
/** A past day, today and days to come, which take two statements. The first three are replacements. */
const DAYS = [-5, ...Array.from({ length: DAYS_A_STATEMENT + 2 }, (_, day) => day)];
const [NONE, ALL] = [[{ title: "Old", days: 3 }], [{ title: "New", days: DAYS.length }]];
const { board, solution } = onda.generate(1);

function dailyOn(day: number, title: string): NewChallenge {
  const opensAt = MIDNIGHT + day * DAY;
  const date = new Date(opensAt).toISOString().slice(0, 10);
  const times = { date, opensAt, closesAt: opensAt + DAY, finalAt: opensAt + DAY };
  return { ...times, game: "onda", kind: "daily", difficulty: "easy", level: 1, board, solution, title };
}

onEachDatabase("a long schedule", (kind) => {
  let db: Db;
  let end: () => Promise<void>;
  let changes: Change[];
  const titles = () => rowsOf(db, sql`select title, count(*)::int as days from challenges group by title`);
  const apply = (): Promise<void> =>
    kind === "embedded"
      ? storeChangesInStages(db, changes, AUTHOR, async () => {})
      : db.transaction((tx) => storeChanges(tx, changes, AUTHOR));
  const reset = async (): Promise<void> => {
    await db.execute(sql`delete from players`);
    await db.delete(challenges);
    const wanted = DAYS.slice(0, 3).map((day) => dailyOn(day, "Old"));
    const old = await db.insert(challenges).values(wanted).returning();
    changes = DAYS.map((day, nth) => {
      const added = dailyOn(day, "New");
      return { opensAt: added.opensAt, finalAt: added.finalAt, removed: old[nth]?.id, added };
    });
  };

  beforeAll(async () => {
    const stored = await createMigratedDatabase(kind);
    const database = await openDatabase(readSettings(stored.env));
    db = database.db;
    end = () => database.close().finally(stored.drop);
  });
  beforeEach(reset);
  afterAll(() => end());

  test.each([
    ["a past day", 0],
    ["today", 1],
  ])("changes nothing if %s was started after it was read", async (_, nth) => {
    await db.execute(sql`
      with made as (insert into players (name, name_key, capitals_key, created_at) values ('a', 'a', 'a', now()) returning id)
      insert into attempts (challenge_id, player_id, started_at, status, move_count, snapshot)
      select ${changes[nth]?.removed}, id, now(), 'playing', 0, '{}' from made`);
    await expect(apply()).rejects.toThrow(Overtaken);
    await settlePendingChanges(db);
    expect(await titles()).toEqual(NONE);
  });

  // On PostgreSQL it is one transaction.
  if (kind !== "embedded") return;

  test("cut off at any statement, is whole or absent after the next start", async () => {
    const { ask } = DatabaseThread.prototype;
    const outcomes: unknown[] = [];
    for (let [cutAt, isWhole] = [0, false]; !isWhole; cutAt++) {
      await reset();
      let sent = 0;
      // As after a kill, nothing more is done, and the open transaction is undone.
      const cut = vi.spyOn(DatabaseThread.prototype, "ask").mockImplementation(function (
        this: DatabaseThread,
        statement: Statement,
      ) {
        if (sent++ < cutAt) return ask.call(this, statement);
        return ask
          .call(this, { ...statement, text: "rollback", params: [] })
          .then(() => Promise.reject(new Error("cut")));
      });
      isWhole = await apply().then(
        () => true,
        () => false,
      );
      cut.mockRestore();
      await settlePendingChanges(db);
      expect(await db.$count(pendingChanges)).toBe(0);
      outcomes.push(await titles());
      expect(cutAt).toBeLessThan(100);
    }
    const committed = outcomes.findIndex((outcome) => JSON.stringify(outcome) !== JSON.stringify(NONE));
    expect(committed).toBeGreaterThan(2);
    expect(outcomes.slice(committed).length).toBeGreaterThan(2);
    for (const outcome of outcomes.slice(committed)) expect(outcome).toEqual(ALL);
  });
});
