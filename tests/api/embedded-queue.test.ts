import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Database, type Db, rowsOf } from "../../apps/server/src/platform/db/db.ts";
import { openEmbedded } from "../../apps/server/src/platform/db/embedded.ts";
import { toApiError } from "../../apps/server/src/platform/http/api-error.ts";
import { createMigratedDatabase, type TestDatabase } from "../support/database.ts";

const LIMITS = { readyMs: 200, hungMs: 1500, mostUnderWay: 20 };
const UNTIL_FREED = sql`do $$ begin while pg_stat_file('freed', true) is null loop perform pg_sleep(0.02); end loop; end $$`;

let folder: TestDatabase;
let database: Database;
let db: Db;

beforeAll(async () => {
  folder = await createMigratedDatabase("embedded");
  database = await openEmbedded(`${folder.env.DATA_DIR}`, "migrated", { limits: LIMITS });
  db = database.db;
});
afterAll(() => database.close().finally(folder.drop));

const codeOf = (work: Promise<unknown> | undefined) =>
  work?.then(
    () => "done",
    (error) => toApiError(error, pino({ level: "silent" })).detail.code,
  );
const keep = (on: Db, name: string) => on.execute(sql`insert into kept_settings values (${name}, '')`);
const kept = () => rowsOf(db, sql`select name from kept_settings order by name`);

describe("the embedded database's thread", () => {
  test("when it is stuck, its queue is bounded, all that waits fails, and work goes on afterwards", async () => {
    let others: ReturnType<typeof codeOf>[] = [];
    const stuck = db.transaction(async (tx) => {
      await keep(tx, "before the hang");
      others = Array.from({ length: LIMITS.mostUnderWay + 1 }, (_, nth) => codeOf(keep(db, `behind ${nth}`)));
      await tx.execute(UNTIL_FREED).catch(() => {});
    });
    try {
      expect(await codeOf(stuck)).toBe("database-away");
      const codes = await Promise.all(others);
      expect([codes[0], codes.at(-1)]).toEqual(["database-away", "busy"]);
      expect(await codeOf(database.ping?.())).toBe("database-away");
    } finally {
      writeFileSync(join(`${folder.env.DATA_DIR}`, "pglite", "freed"), "");
    }
    await expect.poll(() => codeOf(database.ping?.()), { timeout: 60_000 }).toBe("done");
    await keep(db, "afterwards");
    expect(await kept()).toEqual([{ name: "afterwards" }]);
  });

  test("it is looked after with nobody asking", async () => {
    await db.execute(sql`insert into kept_settings select n, '' from generate_series(1, 100) n`);
    const counted = () => rowsOf(db, sql`select from pg_class where relname = 'kept_settings' and reltuples >= 100`);
    await expect.poll(counted, { timeout: 60_000 }).toHaveLength(1);
  });
});
