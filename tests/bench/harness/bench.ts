import { rm } from "node:fs/promises";
import { loadavg } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import type postgres from "postgres";
import { newCacheFolder, ROOT } from "../../../scripts/checkout.ts";
import { type Relay, startRelay } from "../../support/relay.ts";
import { type Env, TEST_ENV } from "../../support/settings.ts";
import { connect, createDatabase, describeCluster, openCluster } from "./database.ts";
import { type ServerProcess, startProcess } from "./process.ts";

const POOL_SIZE = 10;

export const DATABASES = ["PostgreSQL", "Embedded"] as const;
export type DatabaseName = (typeof DATABASES)[number];

/** A server under measurement. */
export type Served = Omit<ServerProcess, "stop">;

/** With its PostgreSQL database. */
export interface Side extends Served {
  sql: postgres.Sql;
  databaseUrl: string;
}

type Measure<Figures> = (side: Side) => Promise<Figures>;

/** Runs each side alone, in a process and on an empty database of its own, and with the same settings. */
export class Bench {
  constructor(
    private readonly admin: postgres.Sql,
    private readonly clusterUrl: string,
    private readonly buildFolder: string = process.env.BENCH_BUILD_DIR || "dist",
  ) {}

  /** The line that goes above a table of figures. */
  async conditions(concurrency: string): Promise<string> {
    const load = loadavg()[0]?.toFixed(1);
    return `${concurrency}. Pool of ${POOL_SIZE}, ${await describeCluster(this.admin)}. Load average before: ${load}.`;
  }

  /** The built `dawnboard serve`. */
  dawnboard<Figures>(measure: Measure<Figures>, env: Env = {}): Promise<Figures> {
    return this.run([this.cli, "serve"], { LOG_LEVEL: "warn", ...env }, measure);
  }

  /** The same on a new embedded database, which only the API can reach. */
  async embedded<Figures>(measure: (server: Served) => Promise<Figures>, env: Env = {}): Promise<Figures> {
    const folder = await newCacheFolder("data");
    let server: ServerProcess | undefined;
    try {
      server = await startProcess([this.cli, "serve"], { ...TEST_ENV, LOG_LEVEL: "warn", DATA_DIR: folder, ...env });
      return await measure(server);
    } finally {
      await server?.stop();
      await rm(folder, { recursive: true });
    }
  }

  /** For a benchmark that runs on each of `DATABASES`. */
  on<Figures>(database: DatabaseName, measure: (server: Served) => Promise<Figures>, env: Env = {}): Promise<Figures> {
    return database === "Embedded" ? this.embedded(measure, env) : this.dawnboard(measure, env);
  }

  /** A bench on the same cluster that measures another build. */
  ofBuild(folder: string): Bench {
    return new Bench(this.admin, this.clusterUrl, folder);
  }

  /** A bench whose servers reach the cluster through a relay, which can fail them. */
  async relayed<Figures>(use: (bench: Bench, relay: Relay) => Promise<Figures>): Promise<Figures> {
    const relay = await startRelay(this.clusterUrl);
    return use(new Bench(this.admin, relay.url, this.buildFolder), relay).finally(relay.close);
  }

  private get cli(): string {
    return resolve(ROOT, this.buildFolder, "cli.js");
  }

  /** A file in baselines/. It reads the same settings as Dawnboard, and prints its address. */
  async baseline<Figures>(name: string, measure: Measure<Figures>, env: Env = {}): Promise<Figures> {
    const folder = await newCacheFolder("baseline");
    const outfile = join(folder, `${name}.mjs`);
    const entryPoints = [join(ROOT, "tests/bench/baselines", `${name}.ts`)];
    try {
      await build({ entryPoints, outfile, bundle: true, packages: "external", platform: "node", format: "esm" });
      return await this.run([outfile], env, measure);
    } finally {
      await rm(folder, { recursive: true });
    }
  }

  private async run<Figures>(args: string[], env: Env, measure: Measure<Figures>): Promise<Figures> {
    const { url, sql, drop } = await createDatabase(this.admin, this.clusterUrl);
    let server: ServerProcess | undefined;
    try {
      server = await startProcess(args, { ...TEST_ENV, DATABASE_URL: url, DATABASE_POOL_SIZE: `${POOL_SIZE}`, ...env });
      return await measure({ ...server, sql, databaseUrl: url });
    } finally {
      await server?.stop();
      await drop();
    }
  }
}

export async function withBench(use: (bench: Bench) => Promise<void>): Promise<void> {
  // An exit, unlike a signal, stops the servers and the cluster.
  const exit = (): never => process.exit(1);
  process.on("SIGINT", exit).on("SIGTERM", exit);
  const cluster = await openCluster();
  const admin = connect(cluster.url);
  try {
    await use(new Bench(admin, cluster.url));
  } finally {
    await admin.end();
    await cluster.stop();
    process.off("SIGINT", exit).off("SIGTERM", exit);
  }
}
