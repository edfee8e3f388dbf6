import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readdir, readFile, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import postgres from "postgres";
import { expect, inject, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/checkout.ts";
import { startServerProcess } from "../support/cli.ts";
import { hasPostgres, quickestDatabase } from "../support/database.ts";
import { contentsOf } from "../support/lived-in.ts";
import { canStartLocalCluster, startLocalCluster } from "../support/local-cluster.ts";
import { findProgram } from "../support/programs.ts";
import { databaseForTest, serverForTest } from "../support/suite-server.ts";

const run = promisify(execFile);

test.skipIf(!findProgram(["systemd-analyze"]))("systemd finds no fault in the units", async () => {
  const units = ["dawnboard@.service", "dawnboard-backup.service", "dawnboard-backup.timer"];
  const { stderr } = await run("systemd-analyze", ["verify", ...units.map((unit) => join(ROOT, "deploy", unit))]);
  expect(stderr).not.toContain("dawnboard");
});

test.skipIf(!hasPostgres() || !existsSync("/bin/sh"))(
  "the timer's command backs up, with & in DATABASE_URL",
  async () => {
    const database = await databaseForTest("postgres");
    await contentsOf(database);
    const folder = await mkdtemp(join(tmpdir(), "dawnboard-timer-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    await symlink(join(inject("buildDir"), "cli.js"), join(folder, "dawnboard"));
    const unit = await readFile(join(ROOT, "deploy/dawnboard-backup.service"), "utf8");
    // To systemd, a doubled $ or % is a single one.
    const command = /^ExecStart=\/bin\/sh -c '(.*)'$/m.exec(unit)[1].replace(/([$%])\1/g, "$1");
    const DATABASE_URL = `${database.env.DATABASE_URL}?sslmode=prefer&application_name=backup`;
    await run("/bin/sh", ["-c", command], {
      cwd: folder,
      env: { PATH: folder + delimiter + process.env.PATH, DATABASE_URL },
    });
    expect((await readdir(folder)).sort()).toEqual(["dawnboard", expect.stringMatching(/^day-[1-7]\.backup$/)]);
  },
);

test.skipIf(!canStartLocalCluster())("any password works in PGPASSWORD, which is where Compose puts it", async () => {
  const compose = await readFile(join(ROOT, "docker-compose.yml"), "utf8");
  expect(compose.match(/\w+(?=: .*\$\{POSTGRES_PASSWORD)/g)).toEqual(["PGPASSWORD", "POSTGRES_PASSWORD"]);
  const cluster = await startLocalCluster();
  onTestFinished(cluster.stop);
  const PGPASSWORD = "a/b?c#d@e:f%41 &é";
  const sql = postgres(cluster.url);
  await sql.unsafe(`alter role postgres password '${PGPASSWORD}'`).finally(() => sql.end());
  const { url } = await startServerProcess({ DATABASE_URL: cluster.url.replace(/:\w+@/, "@"), PGPASSWORD });
  expect((await fetch(`${url}/readyz`)).status).toBe(200);
});

test("Compose passes on each of the manual's settings, but those that it fixes itself", async () => {
  const [compose, manual] = await Promise.all(
    ["docker-compose.yml", "docs/running/settings.md"].map((file) => readFile(join(ROOT, file), "utf8")),
  );
  const settings = manual.match(/(?<=^\| `)[A-Z_]+(?=` \|)/gm);
  const kept = settings.filter((name) => !compose.includes(` ${name}:\n`) && !/^DATABASE_.*URL$/.test(name));
  expect(kept).toEqual(["PORT", "HOST", "DATA_DIR"]);
});

test.skipIf(!findProgram(["curl"]))("curl --http2 gets its POST answered", async () => {
  const { url } = await serverForTest({ database: quickestDatabase() });
  const post = [
    "--header",
    "content-type: application/json",
    "--data",
    '{"name":"Over curl"}',
    `${url}/api/v1/players`,
  ];
  const { stdout } = await run("curl", ["--http2", "--noproxy", "*", "--include", "--max-time", "30", ...post]);
  expect(stdout).toMatch(/^HTTP\/1\.1 201 .*Over curl/s);
});

test.skipIf(!existsSync(join(ROOT, ".git")))("a checkout on Windows gets the same bytes as any other", async () => {
  for (const file of ["apps/server/migrations/0000_start.sql", "docs/openapi.json", "exec.cmd"]) {
    const read = async (...args) => (await run("git", args, { cwd: ROOT, maxBuffer: Infinity })).stdout;
    const checkedOut = await read("-c", "core.autocrlf=true", "cat-file", "--filters", `HEAD:${file}`);
    expect(checkedOut === (await read("cat-file", "blob", `HEAD:${file}`)), file).toBe(true);
  }
});
