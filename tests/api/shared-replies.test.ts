import { expect, test } from "vitest";
import { ApiClient, errorOf } from "../support/api-client.ts";
import { quickestDatabase } from "../support/database.ts";
import { startOnda } from "../support/onda-moves.ts";
import { serverForSuite } from "../support/suite-server.ts";

const server = serverForSuite(quickestDatabase());

test("a board shared among visitors follows a solve and a rename, and is never given to a caller with a token", async () => {
  const { attempt, solution } = await startOnda(server.url);
  const { guest, started } = attempt;
  const names = async () =>
    (await server.visitor.leaderboard(started.challengeId)).entries.map(({ player }) => player.name);
  expect([await names(), await names()]).toEqual([[], []]);
  await attempt.play(0, solution);
  expect(await names()).toEqual([guest.player.name]);
  expect((await guest.leaderboard(started.challengeId)).me?.rank).toBe(1);
  expect((await server.visitor.leaderboard(started.challengeId)).me).toBeNull();
  errorOf(await new ApiClient(server.url, "wrong").get(`/challenges/${started.challengeId}/leaderboard`), 401);
  await guest.request("PATCH", "/me", { json: { name: "Renamed" } });
  expect(await names()).toEqual(["Renamed"]);
});

test("the day is not remembered across midnight, and answers HEAD too", async () => {
  const { date, resetsAt } = await server.visitor.daily();
  server.clock.set(Date.parse(resetsAt) - 1);
  expect((await server.visitor.daily()).date).toBe(date);
  server.clock.advance(1);
  expect(await server.visitor.daily()).toMatchObject({ date: resetsAt.slice(0, 10) });
  expect((await fetch(`${server.url}/api/v1/daily`, { method: "HEAD" })).status).toBe(200);
  expect(server.logs.filter((line) => line.includes('"level":50'))).toEqual([]);
});
