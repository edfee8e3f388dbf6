import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { unprivilegedUser } from "./local-cluster.ts";
import { freePort } from "./ports.ts";
import { findProgram } from "./programs.ts";

const PGBOUNCER = findProgram(["pgbouncer"], ["/usr/sbin"]);
export const hasPgBouncer = PGBOUNCER !== null;

/** Runs PgBouncer before a database until the current test ends. Gives the same address, by way of it. */
export async function pgBouncerForTest(targetUrl: string, settings: Record<string, string | number>): Promise<string> {
  const url = new URL(targetUrl);
  const folder = await mkdtemp(join(tmpdir(), "dawnboard-pgbouncer-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  await chmod(folder, 0o755);
  const port = await freePort();
  const own = { listen_addr: "127.0.0.1", listen_port: port, unix_socket_dir: "", auth_file: "users", ...settings };
  const lines = Object.entries(own).map(([name, value]) => `${name} = ${value}`);
  const databases = `* = host=${url.hostname} port=${url.port || 5432}`;
  await writeFile(join(folder, "pgbouncer.ini"), ["[databases]", databases, "[pgbouncer]", ...lines, ""].join("\n"));
  await writeFile(join(folder, "users"), decodeURIComponent(`"${url.username}" "${url.password}"\n`));

  const child = spawn(PGBOUNCER ?? "pgbouncer", ["pgbouncer.ini"], { ...unprivilegedUser(), cwd: folder });
  const exited = once(child, "close");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  let log = "";
  await new Promise<void>((resolve, reject) => {
    child.stderr.on("data", (text) => {
      log += text;
      if (log.includes("process up")) resolve();
    });
    exited.then(() => reject(new Error(`PgBouncer did not start: ${log}`)), reject);
  });
  url.host = `127.0.0.1:${port}`;
  return url.href;
}
