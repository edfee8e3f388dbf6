import { expect, test } from "vitest";
import { startServerProcess } from "../support/cli.ts";
import { zoneAtNoon } from "../support/clock.ts";
import { hasPostgres } from "../support/database.ts";
import { startOnda } from "../support/onda-moves.ts";
import { databaseForTest } from "../support/suite-server.ts";

test.skipIf(!hasPostgres())("two instances that start together on an empty database act as one", async () => {
  const env = { ...(await databaseForTest("postgres")).env, TIME_ZONE: zoneAtNoon(), SEED_SECRET: undefined };
  const servers = await Promise.all([startServerProcess(env), startServerProcess(env)]);
  const [here, there] = await Promise.all(servers.map(({ url }) => startOnda(url)));
  expect(there.attempt.started.challengeId).toBe(here.attempt.started.challengeId);
  expect(there.board).toEqual(here.board);

  const { attempt, solution } = here;
  const finish = ({ url }) => attempt.guest.at(url).post(`${attempt.path}/moves`, { from: 0, moves: solution });
  const [one, other] = await Promise.all(servers.map(finish));
  expect(one.body).toMatchObject({ status: "solved", result: { standing: "ranked" } });
  expect(other.body).toEqual(one.body);
  expect((await there.attempt.guest.leaderboard(attempt.started.challengeId)).total).toBe(1);

  const exits = await Promise.all(servers.map((server) => server.kill("SIGTERM")));
  expect(exits).toMatchObject(Array(2).fill({ code: 0, stderr: "" }));
  expect(exits.filter(({ stdout }) => stdout.includes("Admin token"))).toHaveLength(1);
});
