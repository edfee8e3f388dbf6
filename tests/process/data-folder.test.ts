import { expect, test } from "vitest";
import { spawnServe, startServerProcess } from "../support/cli.ts";
import { startOnda } from "../support/onda-moves.ts";
import { databaseForTest } from "../support/suite-server.ts";

// One story, because each start of the embedded database costs seconds.
test("a data folder refuses a second server, and after a kill gives the next one all that was acknowledged", async () => {
  const { env } = await databaseForTest("embedded");
  const first = await startServerProcess(env);
  const [, adminToken] = await first.printed(/Admin token.*: (\S+)\n/);

  const second = await spawnServe(env).exited;
  expect(second).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/^.* is in use .*DATA_DIR.*\n$/) });
  expect(second.stderr).toContain(env.DATA_DIR);

  const { attempt, solution } = await startOnda(first.url);
  const { events, result } = await attempt.play(0, solution);
  const killed = await first.kill("SIGKILL");
  expect(killed.stdout.split(adminToken)).toHaveLength(2);

  const third = await startServerProcess(env);
  for (const path of ["/healthz", "/readyz"]) expect((await fetch(third.url + path)).status).toBe(200);
  expect((await attempt.guest.at(third.url).get(attempt.path)).body).toMatchObject({ events, result });
  const stopped = await third.kill("SIGTERM");
  expect(stopped).toMatchObject({ code: 0, stderr: "" });
  expect(stopped.stdout).not.toContain("Admin token");
});
