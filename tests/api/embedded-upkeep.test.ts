import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/pglite";
import { pino } from "pino";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Db, rowsOf } from "../../apps/server/src/platform/db/db.ts";
import { Connection } from "../../apps/server/src/platform/db/pglite/connection.ts";
import { DatabaseThread } from "../../apps/server/src/platform/db/pglite/database-thread.ts";
import { isCheckpointDue } from "../../apps/server/src/platform/db/pglite/log.ts";
import { MOST_PAGES_IN_PLAY, Upkeep } from "../../apps/server/src/platform/db/pglite/upkeep.ts";
import { canMountSmallDisk, smallDisk } from "../faults/disk.ts";
import { createMigratedDatabase, type TestDatabase } from "../support/database.ts";
import { copyFolder, EMPTY_PGLITE } from "../support/templates.ts";

// With no timer, so that nothing looks after the database but each test's own turns.
let database: TestDatabase;
let connection: Connection;
let db: Db;
let files: string;
let upkeep: Upkeep;

async function open(files: string) {
  const connection = new Connection(await DatabaseThread.start(files, (cause) => expect.unreachable(cause)), 100);
  const db = drizzle({ client: connection as unknown as PGlite });
  return { connection, db, upkeep: new Upkeep(db, files, pino({ level: "silent" })) };
}

beforeAll(async () => {
  database = await createMigratedDatabase("embedded");
  files = join(`${database.env.DATA_DIR}`, "pglite");
  ({ connection, db, upkeep } = await open(files));
});
afterAll(() => connection.close().finally(database.drop));

const run = (text: string) => db.execute(sql.raw(text));
const numberFrom = async (text: string) =>
  Number((await rowsOf<{ n: number }>(db, sql.raw(`select (${text})::float8 as n`)))[0]?.n);
const pagesOf = (table: string) => numberFrom(`pg_total_relation_size('${table}') / 8192`);
const segments = () => readdirSync(join(files, "pg_wal")).filter((name) => name.length === 24);
const fillLog = (mebibytes: number) =>
  sql.raw(`select pg_logical_emit_message(true, '', repeat('x', ${2 ** 20})) from generate_series(1, ${mebibytes})`);
const bulk = (table: string, pages: number) =>
  run(`create table ${table} (id int primary key, filler text) with (fillfactor = 10);`).then(() =>
    run(`insert into ${table} select n, repeat('x', 900) from generate_series(1, ${pages}) n`),
  );

test("a statement that was prepared on a small table is planned again as the table grows", async () => {
  await run("create table grown (id int primary key)");
  await run("insert into grown select generate_series(1, 60)");
  await upkeep.turn();
  const scansOfAll = async () => {
    await run("select pg_stat_force_next_flush()");
    return numberFrom("pg_stat_get_numscans('grown'::regclass)");
  };
  const scansToFindOne = async () => {
    const before = await scansOfAll();
    await run("select * from grown where id = 7");
    return (await scansOfAll()) - before;
  };
  expect(await scansToFindOne()).toBe(1);
  await run("insert into grown select generate_series(61, 5000)");
  expect(await scansToFindOne()).toBe(1);
  await upkeep.turn();
  expect(await scansToFindOne()).toBe(0);
});

test("a table whose rows come and go stays the same size", async () => {
  const sizes = [];
  for (let round = 0; round < 6; round++) {
    await run(
      "insert into rank_queue (challenge_id, player_id) select id, id from gen_random_uuid() id, generate_series(1, 2000)",
    );
    sizes.push(await pagesOf("rank_queue"));
    await run("delete from rank_queue");
    await upkeep.turn();
  }
  expect(sizes[5]).toBeLessThan(2 * Number(sizes[0]));
});

test("a vacuum that players would feel waits until nobody is playing", async () => {
  await bulk("large", MOST_PAGES_IN_PLAY + 1);
  await run("delete from large");
  const hasty = new Upkeep(db, files, pino({ level: "silent" }), 2);
  await run("set session_replication_role = replica");
  for (let turn = 0; turn < 4; turn++) {
    await run("insert into move_batches values (gen_random_uuid(), 0, 1, now(), '[]')");
    await hasty.turn();
  }
  await run("reset session_replication_role");
  expect(await pagesOf("large")).toBeGreaterThan(MOST_PAGES_IN_PLAY);
  for (let turn = 0; turn < 2; turn++) await hasty.turn();
  expect(await pagesOf("large")).toBeLessThan(100);
});

test("the log stays within five segments, however much is written", async () => {
  const written = new Set<string>();
  for (let round = 0; round < 12; round++) {
    await db.execute(fillLog(12));
    await upkeep.turn();
    for (const name of segments()) written.add(name);
    expect(segments().length).toBeLessThanOrEqual(5);
  }
  expect(written.size).toBeGreaterThan(8);
});

test("a start drops the spare segments of a log that once grew large, and none that is needed", async () => {
  const needed = segments().sort();
  for (let nth = 1; nth <= 9; nth++) writeFileSync(join(files, "pg_wal", `00000001000000010000000${nth}`), "");
  const inUse = await rowsOf<{ name: string }>(db, sql`select pg_walfile_name(pg_current_wal_insert_lsn()) as name`);
  const upTo = (names: string[]) => names.filter((name) => name <= `${inUse[0]?.name}`).sort();
  await upkeep.catchUp();
  expect(upTo(segments())).toEqual(upTo(needed));
  expect(segments().length - upTo(needed).length).toBe(2);
});

test.skipIf(!canMountSmallDisk())("on a full disk a checkpoint works, and a start names the cause", async () => {
  const disk = smallDisk();
  onTestFinished(disk.unmount);
  copyFolder(join(EMPTY_PGLITE, "pglite"), disk.folder);
  const full = await open(disk.folder);
  await full.db.execute(fillLog(33));
  await disk.fill();
  expect(await isCheckpointDue(full.db)).toBe(true);
  await full.upkeep.turn();
  expect(await isCheckpointDue(full.db)).toBe(false);
  await full.connection.close();
  await disk.fill();
  await expect(open(disk.folder)).rejects.toThrow("No space left on device");
});
