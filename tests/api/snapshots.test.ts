import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { inTransaction, type Snapshot, withoutHolding } from "../../apps/server/src/backup/snapshots.ts";
import { openDatabase } from "../../apps/server/src/platform/db/database.ts";
import { rowsOf } from "../../apps/server/src/platform/db/db.ts";
import { readSettings } from "../../apps/server/src/platform/settings.ts";
import { createMigratedDatabase } from "../support/database.ts";

async function contentsOf(snapshot: Snapshot, meanwhile: () => Promise<void>): Promise<object> {
  await meanwhile();
  const counts = await snapshot.rowCounts();
  const rows: string[] = [];
  for (const { name } of snapshot.tables) {
    for await (const page of snapshot.rows(name)) {
      rows.push(...page.map(({ json }) => `${name} ${json}`));
      await meanwhile();
    }
  }
  return { counts, rows: rows.sort() };
}

test("the embedded database is backed up as of one moment, while rows change between its pages", async (context) => {
  const folder = await createMigratedDatabase("embedded");
  const { db, close } = await openDatabase(readSettings(folder.env));
  context.onTestFinished(() => close().finally(folder.drop));
  const join = (count: number) => sql`
    with made as (
      insert into players (name, name_key, capitals_key, created_at)
      select n, n, n, now() from generate_series(1, ${count}::int) n returning id)
    insert into tokens (hash, player_id, created_at) select id, id, now() from made`;
  await db.execute(join(2000));
  let before: object = {};
  await inTransaction(db, async (snapshot) => {
    before = await contentsOf(snapshot, async () => {});
  });
  expect(before).toMatchObject({ counts: { players: 2000, tokens: 2000 } });

  let round = 0;
  const change = async (): Promise<void> => {
    round++;
    await db.execute(sql`update players set name = name || '+' where name_key::int % 7 = ${round % 7}`);
    await db.execute(sql`delete from players where name_key::int % 50 = ${round}`);
    const undone = db.transaction(async (tx) => {
      await tx.execute(sql`delete from tokens where hash < '1'`);
      tx.rollback();
    });
    await expect(undone).rejects.toThrow("Rollback");
    // So that the newcomers take the places of rows that have gone.
    await db.execute(sql`vacuum (freeze) players, tokens`);
    await db.execute(join(40));
  };
  await withoutHolding(db, async (snapshot) => expect(await contentsOf(snapshot, change)).toEqual(before));
  expect(round).toBeGreaterThan(10);
  expect(await rowsOf(db, sql`select from pg_trigger where tgname = 'set_aside'`)).toEqual([]);
});
