import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { appendFile, chown, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { certify } from "./certificate.ts";
import { freePort } from "./ports.ts";
import { findProgram } from "./programs.ts";

export interface Cluster {
  url: string;
  /** Where it came from, for the person who runs the tests. */
  source: string;
  stop(): Promise<void>;
}

export interface LocalCluster extends Cluster {
  /** Stops the server and keeps its data. `immediate` is as good as a crash. */
  halt(mode: "fast" | "immediate"): Promise<void>;
  resume(): Promise<void>;
  /** Restarts it with TLS on, letting in only this type of pg_hba.conf line. Gives the path of its certificate. */
  admitOnly(type: "host" | "hostssl" | "hostnossl"): Promise<string>;
}

/** Packages keep the server's programs off PATH, in one folder a version. */
const VERSION_PARENTS = ["/usr/lib/postgresql", "/opt/homebrew/opt", "/usr/local/opt", "C:/Program Files/PostgreSQL"];

function findBinaries(): string | null {
  const folders = VERSION_PARENTS.filter(existsSync).flatMap((parent) =>
    readdirSync(parent)
      .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
      .map((version) => join(parent, version, "bin")),
  );
  // Not initdb, which some client-only packages ship too.
  const server = findProgram(["postgres"], folders);
  return server && dirname(realpathSync(server));
}

export function canStartLocalCluster(): boolean {
  return findBinaries() !== null;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | null {
  if (process.getuid?.() !== 0) return null;
  const id = (flag: string, user: string): number => Number(execFileSync("id", [flag, user], { stdio: "pipe" }));
  try {
    return { uid: id("-u", "postgres"), gid: id("-g", "postgres") };
  } catch {
    return { uid: id("-u", "nobody"), gid: id("-g", "nobody") };
  }
}

/** A throw-away cluster on loopback, or null where PostgreSQL is not installed. */
export async function startLocalCluster({
  fsync = false,
  parent = tmpdir(),
}: {
  fsync?: boolean;
  parent?: string;
} = {}): Promise<LocalCluster | null> {
  const binaries = findBinaries();
  if (!binaries) return null;
  const user = unprivilegedUser();
  const folder = await mkdtemp(join(parent, "dawnboard-postgres-"));
  if (user) await chown(folder, user.uid, user.gid);
  const data = join(folder, "data");
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C", PGDATA: data } };

  const password = randomBytes(12).toString("hex");
  await writeFile(join(folder, "password"), password, { mode: 0o644 });
  const initFlags = ["--username=postgres", "--pwfile=password", "--auth=md5", "--encoding=UTF8", "--no-sync"];
  await promisify(execFile)(join(binaries, "initdb"), initFlags, options);
  const port = await freePort();
  const settings = [`port=${port}`, "listen_addresses='127.0.0.1'", "unix_socket_directories=''", `fsync=${fsync}`];
  await appendFile(join(data, "postgresql.conf"), [...settings, "max_connections=300", ""].join("\n"));

  const pgCtl = join(binaries, "pg_ctl");
  const control = async (...args: string[]): Promise<void> => {
    const [code] = await once(spawn(pgCtl, ["--wait", ...args], { ...options, stdio: "ignore" }), "exit");
    if (code !== 0) throw new Error(`pg_ctl ${args.join(" ")} failed.`);
  };
  const resume = (): Promise<void> => control("start", "--log=server.log");
  const destroy = (): void => {
    process.off("exit", destroy);
    // It fails, harmlessly, if the cluster is halted.
    spawnSync(pgCtl, ["--wait", "stop", "--mode=immediate"], { ...options, stdio: "ignore" });
    rmSync(folder, { recursive: true, force: true });
  };
  await resume();
  // The cluster is a daemon, so it would outlive a run that is interrupted before its teardown.
  process.prependListener("exit", destroy);
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    source: `a throw-away cluster from ${binaries}`,
    stop: async () => destroy(),
    halt: (mode) => control("stop", `--mode=${mode}`),
    resume,
    admitOnly: async (type) => {
      const { certificate, key } = await certify(data);
      if (user) await chown(key, user.uid, user.gid);
      await writeFile(
        join(data, "postgresql.auto.conf"),
        `ssl=on\nssl_cert_file='${certificate}'\nssl_key_file='${key}'\n`,
      );
      await writeFile(join(data, "pg_hba.conf"), `${type} all all 127.0.0.1/32 md5\n`);
      await control("restart", "--mode=fast", "--log=server.log");
      return certificate;
    },
  };
}
