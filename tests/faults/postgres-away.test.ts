import { expect, onTestFinished } from "vitest";
import { ApiClient, errorOf } from "../support/api-client.ts";
import { startLocalCluster } from "../support/local-cluster.ts";
import { smallDiskForTest } from "./disk.ts";
import { Fleet } from "./fleet.ts";
import { roundsOf } from "./plan.ts";
import { playRound } from "./round.ts";

/** Half of the time after which a query is given up, so an answer cannot have come from waiting that out. */
const PROMPT_MS = 10_000;

async function ownCluster(parent?: string) {
  const cluster = await startLocalCluster({ parent });
  onTestFinished(cluster.stop);
  return { cluster, fleet: await Fleet.start({ DATABASE_URL: cluster.url }) };
}

roundsOf("PostgreSQL stopped and started", async (seed) => {
  const { cluster, fleet } = await ownCluster();
  const { url } = fleet.first;
  const statusOf = async (path) => (await fetch(url + path, { signal: AbortSignal.timeout(PROMPT_MS) })).status;
  const fault = async (traffic, dice) => {
    await cluster.halt(dice(0, 1) ? "fast" : "immediate");
    const began = performance.now();
    const [health, readiness, signUp] = await Promise.all([
      statusOf("/healthz"),
      statusOf("/readyz"),
      new ApiClient(url).post("/players"),
    ]);
    expect([health, readiness, errorOf(signUp, 503).code]).toEqual([200, 503, "database-away"]);
    expect(signUp.headers.get("retry-after")).toBe("2");
    expect(performance.now() - began).toBeLessThan(PROMPT_MS);
    await cluster.resume();
    await traffic.until(async () => (await statusOf("/readyz")) === 200);
  };
  await playRound({ seed, fleet, fault });
});

roundsOf("a full disk under PostgreSQL", async (seed) => {
  const disk = smallDiskForTest();
  const { fleet } = await ownCluster(disk.folder);
  const fault = async (traffic, dice) => {
    await disk.fill();
    const refusals = dice(5, 30);
    await traffic.until(() => traffic.seen.refusals >= refusals);
    await disk.free();
  };
  await playRound({ seed, fleet, fault });
});
