import { expect } from "vitest";
import { relayForTest } from "../support/relay.ts";
import { databaseForTest } from "../support/suite-server.ts";
import { Fleet } from "./fleet.ts";
import { roundsOf } from "./plan.ts";
import { playRound } from "./round.ts";

/** In a request's body, and in the parameters of the statement that stores it. Each is answered after its commit. */
const MOVE = /type\\*":\\*"(place|hint)/;

roundsOf("a reply lost on its way to the player", async (seed) => {
  const fleet = await Fleet.start((await databaseForTest("postgres")).env);
  const relay = await relayForTest(fleet.first.url);
  const fault = async (traffic, dice) => {
    const losses = dice(10, 30);
    for (let lost = 0; lost < losses; lost++) await relay.loseReplyTo(MOVE);
    await traffic.until(() => traffic.seen.brokenCalls >= losses);
    relay.cut();
    relay.mend();
  };
  await playRound({ seed, fleet, fault, urlFor: () => new URL(relay.url).origin });
});

roundsOf("a reply lost on its way from PostgreSQL", async (seed) => {
  const relay = await relayForTest((await databaseForTest("postgres")).env.DATABASE_URL);
  const fleet = await Fleet.start({ DATABASE_URL: relay.url });
  const fault = async (traffic, dice) => {
    for (let left = dice(10, 20); left > 0; left--) await relay.loseReplyTo(dice(0, 3) ? MOVE : /commit/);
    expect(traffic.seen.brokenCalls).toBe(0);
  };
  await playRound({ seed, fleet, fault });
});
