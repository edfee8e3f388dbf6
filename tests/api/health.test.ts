import { expect, test } from "vitest";
import { errorOf } from "../support/api-client.ts";
import { hasPostgres } from "../support/database.ts";
import { startOnda } from "../support/onda-moves.ts";
import { relayForTest } from "../support/relay.ts";
import { databaseForTest, serverForTest } from "../support/suite-server.ts";

async function healthOf({ url }) {
  const statusOf = async (path) => (await fetch(url + path)).status;
  return { alive: await statusOf("/healthz"), ready: await statusOf("/readyz") };
}

test.skipIf(!hasPostgres())(
  "while the database is away the server is alive but not ready, and it recovers",
  async () => {
    const database = await databaseForTest("postgres");
    const relay = await relayForTest(database.env.DATABASE_URL);
    const app = await serverForTest({ database, env: { DATABASE_URL: relay.url } });
    const { attempt, solution } = await startOnda(app.url);
    expect(await healthOf(app)).toEqual({ alive: 200, ready: 200 });

    relay.cut();
    expect(await healthOf(app)).toEqual({ alive: 200, ready: 503 });
    const refused = await attempt.send(0, solution);
    expect(errorOf(refused, 503).code).toBe("database-away");
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    expect(app.logs.join()).toContain("the database is away");
    expect(app.logs.join()).not.toContain(attempt.guest.token);

    relay.mend();
    await expect.poll(() => healthOf(app), { timeout: 60_000 }).toEqual({ alive: 200, ready: 200 });
    expect(await attempt.read()).toEqual(attempt.started);
    expect((await attempt.play(0, solution)).status).toBe("solved");
  },
);
