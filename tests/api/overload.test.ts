import postgres from "postgres";
import { expect, onTestFinished, test, vi } from "vitest";
import { busy } from "../../apps/server/src/platform/http/api-error.ts";
import { Turnstile } from "../../apps/server/src/platform/http/turnstile.ts";
import { createMigratedDatabase, hasPostgres, quickestDatabase } from "../support/database.ts";
import { startOnda } from "../support/onda-moves.ts";
import { startTestServer } from "../support/server.ts";
import { serverForTest } from "../support/suite-server.ts";

const CROWD = 150;

test.skipIf(!hasPostgres())(
  "a crowd that cannot be served is turned away, with nothing done, while a game is finished",
  async () => {
    const database = await createMigratedDatabase("postgres");
    onTestFinished(database.drop);
    const server = await startTestServer({ database, env: { BUSY_AFTER_MS: "50" } });
    onTestFinished(server.stop);
    const sql = postgres(database.env.DATABASE_URL, { max: 1 });
    onTestFinished(() => sql.end());
    const { attempt, solution } = await startOnda(server.url);

    // New players cannot be stored, so their requests pile up as they would on a slow machine.
    await sql`begin`;
    await sql`lock table players in share mode`;
    const crowd = Array.from({ length: CROWD }, () => fetch(`${server.url}/api/v1/players`, { method: "POST" }));
    const first = await Promise.race(crowd);
    expect([first.status, (await first.json()).error.code]).toEqual([503, "busy"]);
    expect(Number(first.headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await attempt.play(0, solution)).status).toBe("solved");
    expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
    await sql`commit`;

    const statuses = (await Promise.all(crowd)).map(({ status }) => status);
    expect(new Set(statuses)).toEqual(new Set([201, 503]));
    const [{ count }] = await sql`select count(*)::int from players`;
    expect(count).toBe(1 + statuses.filter((status) => status === 201).length);
    expect((await attempt.guest.leaderboard(attempt.started.challengeId)).me?.rank).toBe(1);
    expect(server.logs.filter((line) => line.includes('"busy"') && !line.includes('"level":20'))).toEqual([]);
  },
);

test("the refusal before routing is a whole reply, and meets only those with no token and no precedence", async () => {
  const { url } = await serverForTest({ database: quickestDatabase() });
  const { attempt, solution } = await startOnda(url);
  // How long a real crowd lasts would depend on the machine.
  const overrun = vi.spyOn(Turnstile.prototype, "refusalOfStranger").mockReturnValue(busy("of a test", 3));
  onTestFinished(() => overrun.mockRestore());

  const refused = await fetch(`${url}/api/v1/players`, { method: "POST", body: "{}" });
  expect([refused.status, (await refused.json()).error.code]).toEqual([503, "busy"]);
  expect(Object.fromEntries(refused.headers)).toMatchObject({ "retry-after": "3", "cache-control": "no-store" });
  for (const path of ["/api/v1/daily", "/readyz"]) expect((await fetch(url + path)).status).toBe(200);
  const withToken = await fetch(`${url}/api/v1/me`, { headers: { authorization: `Bearer ${attempt.guest.token}` } });
  expect(withToken.status).toBe(200);
  expect((await attempt.play(0, solution)).status).toBe("solved");
});
