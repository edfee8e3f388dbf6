import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../apps/server/src/platform/db/database.ts";
import { rowsOf } from "../../apps/server/src/platform/db/db.ts";
import { readSettings } from "../../apps/server/src/platform/settings.ts";
import { spawnCli } from "../support/cli.ts";
import { TestClock } from "../support/clock.ts";
import { hasPostgres } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { contentsOf, liveIn } from "../support/lived-in.ts";
import { startOnda } from "../support/onda-moves.ts";
import { hasPgBouncer, pgBouncerForTest } from "../support/pgbouncer.ts";
import { column, openLobby, startRace } from "../support/races.ts";
import { relayForTest } from "../support/relay.ts";
import { ADMIN_TOKEN } from "../support/settings.ts";
import { databaseForTest, serverForTest } from "../support/suite-server.ts";

// Few sessions, taken in turn, so that a client seldom meets the same one twice.
const TRANSACTION_MODE = { pool_mode: "transaction", default_pool_size: 4, server_round_robin: 1 };
/** For a trial that is meant to fail, or that a slow machine cannot make fail. */
const BRIEF = { trialMs: 1500 };

async function pooled(settings) {
  const database = await databaseForTest("postgres");
  const direct = database.env.DATABASE_URL;
  const DATABASE_URL = await pgBouncerForTest(direct, settings);
  return { database, direct, env: { DATABASE_URL }, withListening: { DATABASE_URL, DATABASE_LISTEN_URL: direct } };
}

async function open(env, databaseLimits = {}) {
  const opened = await openDatabase({ ...readSettings(env), databaseLimits });
  onTestFinished(opened.close);
  return opened;
}

function asOwner(url, statement) {
  const client = postgres(url, { max: 1 });
  return client.unsafe(statement).finally(() => client.end());
}

/** They start together on an empty database, take a crowd, and race each other. */
async function runTwoInstances(database, env) {
  const options = { database, env: { ...env, ADMIN_TOKEN, DATABASE_POOL_SIZE: "4" }, clock: new TestClock() };
  const [here, there] = await Promise.all([serverForTest(options), serverForTest(options)]);
  const crowd = Array.from({ length: 20 }, async (_, nth) => {
    const { attempt, solution } = await startOnda((nth % 2 ? here : there).url);
    await attempt.play(0, solution.slice(0, 1));
    return (await attempt.play(1, solution.slice(1))).status;
  });
  expect(new Set(await Promise.all(crowd))).toEqual(new Set(["solved"]));
  const twins = await Promise.all([here, there].map(({ visitor }) => visitor.post("/players", { name: "Twin" })));
  expect(twins.map(({ status }) => status).sort()).toEqual([201, 409]);

  const { ann, bob, solution } = await startRace(here, await openLobby(here.url, {}, there.url));
  await ann.socket.play(0, solution);
  await bob.socket.room((room) => column(room, "status", ann)[0] === "solved");
  await bob.socket.play(0, solution);
  await ann.socket.finished();
  return [here, there];
}

describe.skipIf(!hasPostgres() || !hasPgBouncer)("behind PgBouncer", () => {
  test("in transaction mode, two instances work together, every feature does, and so do backups", async () => {
    const { database, env, withListening } = await pooled(TRANSACTION_MODE);
    const [here, there] = await runTwoInstances(database, withListening);
    await liveIn(here);
    await Promise.all([here.stop(), there.stop()]);

    const folder = await mkdtemp(join(tmpdir(), "dawnboard-backup-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const [file, copy] = [join(folder, "site.backup"), await pooled(TRANSACTION_MODE)];
    expect(await spawnCli(["backup", file], { env }).exited).toMatchObject({ code: 0 });
    expect(await spawnCli(["restore", file], { env: copy.env }).exited).toMatchObject({ code: 0 });
    const [before, after] = [await contentsOf(database), await contentsOf(copy.database)];
    for (const table of ["players", "results", "ratings"]) expect(after[table]).toEqual(before[table]);
  });

  test("in session mode, they need no other address", async () => {
    const { database, env } = await pooled({ pool_mode: "session" });
    await runTwoInstances(database, env);
  });

  test("in session mode, the pool keeps to the sessions that there are", async () => {
    const { env } = await pooled({ pool_mode: "session", default_pool_size: 4 });
    const { db, channel, description } = await open(env, BRIEF);
    await channel.listen(Boolean, Boolean);
    expect(description).toContain("allows a pool of 2");
    const crowd = Array.from({ length: 10 }, () => db.transaction((tx) => tx.execute(sql`select 1`)));
    expect(await Promise.all(crowd)).toHaveLength(10);
  });

  test("what cannot work is refused with the way out, before any table is made", async () => {
    const { env, direct } = await pooled(TRANSACTION_MODE);
    const elsewhere = (await databaseForTest("postgres")).env.DATABASE_URL;
    const through = async (settings, query = "") => ({
      DATABASE_URL: (await pgBouncerForTest(direct, settings)) + query,
    });
    const cases = [
      [env, /transaction mode.* set DATABASE_LISTEN_URL to/],
      [{ ...env, DATABASE_LISTEN_URL: env.DATABASE_URL }, /\(DATABASE_LISTEN_URL\).*Set it to the direct address/],
      [{ ...env, DATABASE_LISTEN_URL: elsewhere }, /direct address of DATABASE_URL's database/],
      [await through({ pool_mode: "statement" }), /pool_mode to transaction or session/],
      [await through({ default_pool_size: 2 }), /pool_size to 12 for each instance/],
      [{ DATABASE_URL: `${env.DATABASE_URL}?search_path=club` }, /search_path.*alter role current_user set/],
      [await through({ ignore_startup_parameters: "search_path" }, "?search_path=club"), /set search_path = club;/],
    ];
    await Promise.all(cases.map(([given, advice]) => expect(open(given, BRIEF)).rejects.toThrow(advice)));
    expect(await asOwner(direct, "select from pg_tables where schemaname = 'public'")).toHaveLength(0);
  });

  test("every session gets the settings that it passes on, and the others are asked for", async () => {
    const { direct, withListening } = await pooled(TRANSACTION_MODE);
    const set = (setting) => asOwner(direct, `alter database ${new URL(direct).pathname.slice(1)} set ${setting}`);
    for (const style of ["datestyle = 'SQL, DMY'", "timezone = 'Asia/Kathmandu'", "extra_float_digits = 0"])
      await set(style);
    const [first, second] = [await open(withListening), await open(withListening)];
    const noon = sql`select timestamptz '2031-03-14 12:00Z'::text as at, pg_sleep(0.02)`;
    const rows = await Promise.all([first, second, first, second].map(({ db }) => rowsOf(db, noon)));
    expect(rows.map(([{ at }]) => at)).toEqual(Array(4).fill("2031-03-14 12:00:00+00"));

    await set("default_transaction_isolation = serializable");
    const restarted = { ...withListening, DATABASE_URL: await pgBouncerForTest(direct, TRANSACTION_MODE) };
    await expect(open(restarted)).rejects.toThrow("set default_transaction_isolation = 'read committed';");
  });

  test("a database that hangs behind it is noticed, and so is its return", async () => {
    const database = await databaseForTest("postgres");
    const relay = await relayForTest(database.env.DATABASE_URL);
    const env = { DATABASE_URL: await pgBouncerForTest(relay.url, TRANSACTION_MODE), DATABASE_LISTEN_URL: relay.url };
    const { url, visitor } = await serverForTest({ database, env, databaseLimits: { hungMs: 1500 } });
    const readiness = async () => (await fetch(`${url}/readyz`)).status;
    relay.freeze();
    expect([(await visitor.post("/players", { name: "Ann" })).status, await readiness()]).toEqual([503, 503]);
    relay.mend();
    await expect.poll(readiness, { timeout: 60_000 }).toBe(200);
    await newGuest(url, "Bob");
  });
});
