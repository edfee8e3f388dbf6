import { sql } from "drizzle-orm";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../apps/server/src/platform/db/database.ts";
import { inGroups } from "../../apps/server/src/platform/db/db.ts";
import { isDatabaseAway } from "../../apps/server/src/platform/errors.ts";
import { RATE_LIMITS } from "../../apps/server/src/platform/http/rate-limits.ts";
import { readSettings } from "../../apps/server/src/platform/settings.ts";
import { errorOf } from "../support/api-client.ts";
import { createMigratedDatabase, hasPostgres } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { startOnda } from "../support/onda-moves.ts";
import { relayForTest } from "../support/relay.ts";
import { serverForTest } from "../support/suite-server.ts";

const SHORT = { hungMs: 1500 };
const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const readiness = async ({ url }) => (await fetch(`${url}/readyz`)).status;
const scrape = ({ url }, token) => fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } });

async function relayedDatabase() {
  const database = await createMigratedDatabase("postgres");
  onTestFinished(database.drop);
  const relay = await relayForTest(database.env.DATABASE_URL);
  const owner = postgres(database.env.DATABASE_URL, { max: 1 });
  onTestFinished(() => owner.end());
  return { database, relay, owner, env: { DATABASE_URL: relay.url, DATABASE_POOL_SIZE: "2" } };
}

async function open(env, databaseLimits) {
  const opened = await openDatabase({ ...readSettings(env), databaseLimits });
  onTestFinished(opened.close);
  return opened;
}

describe.skipIf(!hasPostgres())("a database that hangs", () => {
  test("every request is told to come back, metrics still answer, and play goes on afterwards", async () => {
    const { database, relay, env } = await relayedDatabase();
    const app = await serverForTest({ database, env: { ...env, RATE_LIMITS: "on" }, databaseLimits: SHORT });
    const { attempt, solution } = await startOnda(app.url);

    relay.freeze();
    const [metrics, ready, ...refusals] = await Promise.all([
      scrape(app, app.newAdminToken),
      fetch(`${app.url}/readyz`),
      attempt.send(0, solution),
      attempt.guest.get("/me"),
      attempt.guest.post("/leagues", { name: "Early birds" }),
      ...["Ann", "Bob", "Cat"].map((name) => app.visitor.post("/players", { name })),
    ]);
    expect(await metrics.text()).toContain("\ndawnboard_ranking_backlog Nan\n");
    expect([ready.status, ready.headers.get("retry-after")]).toEqual([503, "2"]);
    for (const refusal of refusals) {
      expect([errorOf(refusal, 503).code, refusal.headers.get("retry-after")]).toEqual(["database-away", "2"]);
    }
    // The outage is no time to guess the admin's token either.
    for (let guess = 0; guess < RATE_LIMITS.adminGuesses.perMinute; guess++)
      expect((await scrape(app, "a-wrong-token")).status).toBe(503);
    expect((await scrape(app, app.newAdminToken)).status).toBe(429);

    relay.mend();
    await eventually(() => readiness(app)).toBe(200);
    expect((await attempt.play(0, solution)).status).toBe("solved");
    expect((await newGuest(app.url, "Ann")).player.name).toBe("Ann");
  });

  test("whatever waits fails, a transaction under way leaves nothing, and its lock is freed", async () => {
    const { relay, owner, env } = await relayedDatabase();
    const { db, ping } = await open(env, SHORT);
    const keep = (on, name) => on.execute(sql`insert into kept_settings values (${name}, '')`);
    const grouped = inGroups(async (items) => [await db.execute(sql`select 1`), ...items]);
    let waiting = [];
    const halfDone = db.transaction(async (tx) => {
      await keep(tx, "first half");
      relay.freeze();
      // For a new connection, for a pooled one, and behind the groups that run.
      waiting = ["a", "b", "c"].map((name) => db.transaction((other) => keep(other, name)));
      waiting.push(...Array.from({ length: 500 }, (_, nth) => grouped(nth)));
      waiting = waiting.map((work) => work.catch(isDatabaseAway));
      await keep(tx, "second half");
    });
    expect(await halfDone.catch(isDatabaseAway)).toBe(true);
    expect(new Set(await Promise.all(waiting))).toEqual(new Set([true]));

    relay.mend();
    await eventually(ping).toBeUndefined();
    await keep(db, "first half");
    expect(await owner`select name from kept_settings`).toEqual([{ name: "first half" }]);
  });

  test("when the old connections never answer again, new ones take over and listen", async () => {
    const { relay, owner, env } = await relayedDatabase();
    const { db, channel } = await open(env, SHORT);
    const heard = [];
    await channel.listen(
      (payload) => heard.push(payload),
      () => heard.push("listening"),
    );
    const read = () => db.execute(sql`select timestamptz '2031-03-14 12:00Z' as at`);
    const before = await read();
    relay.strand();
    expect(await read().catch(isDatabaseAway)).toBe(true);
    await eventually(() => heard).toEqual(["listening", "listening"]);
    await owner.notify("dawnboard", "news");
    await eventually(() => heard.at(-1)).toBe("news");
    expect([...(await read())]).toEqual([...before]);
  });
});

describe.skipIf(!hasPostgres())("a database that is only busy", () => {
  test("statements that outlast a hang and fill the pool succeed, and it is ready meanwhile", async () => {
    const { owner, env } = await relayedDatabase();
    const { db, ping } = await open(env, SHORT);
    await owner`select pg_advisory_lock(1)`;
    const long = [1, 2, 3].map(() => db.transaction((tx) => tx.execute(sql`select pg_advisory_xact_lock(1)`)));
    await owner`select pg_sleep(${(1.5 * SHORT.hungMs) / 1000})`;
    await ping();
    await owner`select pg_advisory_unlock(1)`;
    expect(await Promise.all(long)).toHaveLength(3);
  });

  test("a request that finds the queue full is refused as busy, and has done nothing", async () => {
    const { database, owner } = await relayedDatabase();
    const app = await serverForTest({ database, databaseLimits: { mostUnderWay: 8 } });
    const guest = await newGuest(app.url);
    await owner`begin`;
    await owner`lock table leagues`;
    const replies = [];
    let refusal = null;
    await eventually(() => {
      replies.push(guest.post("/leagues", { name: "Early birds" }).then((reply) => (refusal = reply)));
      return refusal;
    }).not.toBeNull();
    expect([errorOf(refusal, 503).code, refusal.headers.get("retry-after")]).toEqual(["busy", "2"]);
    expect(await readiness(app)).toBe(200);
    await owner`commit`;
    const founded = (await Promise.all(replies)).filter(({ status }) => status === 201);
    expect(founded.length).toBeGreaterThan(0);
    expect(await owner`select from leagues`).toHaveLength(founded.length);
  });

  test("work that has begun goes on, though the queue is full", async () => {
    const { env } = await relayedDatabase();
    const { db } = await open(env, { mostUnderWay: 1 });
    const step = () => db.transaction((tx) => tx.execute(sql`select 1`));
    await expect(step().then(() => Promise.all(Array.from({ length: 5 }, stepAfter)))).resolves.toHaveLength(5);
    async function stepAfter(_, nth) {
      for (let turn = 0; turn < 10 * nth; turn++) await null;
      return step();
    }
  });
});
