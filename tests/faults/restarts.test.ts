import { once } from "node:events";
import { request } from "node:http";
import { CLOSE_CODES } from "@dawnboard/protocol";
import { expect } from "vitest";
import { databaseForTest } from "../support/suite-server.ts";
import { expectClean, Fleet } from "./fleet.ts";
import { roundsOf } from "./plan.ts";
import { playRound } from "./round.ts";

function killing(kind) {
  return async (seed) => {
    const fleet = await Fleet.start((await databaseForTest(kind)).env);
    const fault = async () => expect((await fleet.replace(0, "SIGKILL")).signal).toBe("SIGKILL");
    await playRound({ seed, fleet, fault });
  };
}

roundsOf("SIGKILL on the embedded database", killing("embedded"));
roundsOf("SIGKILL on PostgreSQL", killing("postgres"));

/** A request that the server has taken up, and whose body waits for the function that this gives. */
async function beginRequest(url) {
  const call = request(`${url}/api/v1/players`, { method: "POST", headers: { expect: "100-continue" }, agent: false });
  await once(call, "continue");
  return async () => (await once(call.end("{}"), "response"))[0].resume().statusCode;
}

roundsOf("a rolling restart", async (seed) => {
  const fleet = await Fleet.start((await databaseForTest("postgres")).env, 2);
  const fault = async (traffic) => {
    for (const [nth, { url }] of [...fleet.servers.entries()]) {
      const finishRequest = await beginRequest(url);
      const replaced = fleet.replace(nth, "SIGTERM");
      await traffic.until(async () => !(await fetch(`${url}/healthz`).catch(() => null)));
      expect(await finishRequest()).toBe(201);
      expectClean(await replaced);
    }
    expect(new Set(traffic.seen.closeCodes)).toEqual(new Set([CLOSE_CODES.restarting]));
    expect(traffic.seen.refusals).toBe(0);
  };
  await playRound({ seed, fleet, fault });
});
