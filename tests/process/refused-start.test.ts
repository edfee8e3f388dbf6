import { expect, onTestFinished, test } from "vitest";
import { spawnServe } from "../support/cli.ts";
import { hasPostgres } from "../support/database.ts";
import { freePort, occupyPort } from "../support/ports.ts";
import { databaseForTest } from "../support/suite-server.ts";

async function refusalOf(env) {
  const exit = await spawnServe(env).exited;
  expect(exit).toEqual({ code: 1, signal: null, stdout: "", stderr: expect.stringMatching(/^.+\n$/) });
  return exit.stderr;
}

test("a bad setting stops the start with one line", async () => {
  expect(await refusalOf({ TIME_ZONE: "Mars/Olympus" })).toMatch(/^TIME_ZONE must be .*"Mars\/Olympus"/);
});

test("a busy port stops the start with one line", async () => {
  const { env } = await databaseForTest(hasPostgres() ? "postgres" : "embedded");
  const { port, release } = await occupyPort();
  onTestFinished(release);
  expect(await refusalOf({ ...env, PORT: String(port) })).toMatch(new RegExp(`^Port ${port} .* in use.* PORT`));
});

test("an unreachable database stops the start with one line, which leaves out the password", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  const line = await refusalOf({ DATABASE_URL: `postgres://dawnboard:hush-hush@${address}/dawnboard` });
  expect(line).toMatch(new RegExp(`${address}.*DATABASE_URL.*ECONNREFUSED`));
  expect(line).not.toContain("hush");
});
