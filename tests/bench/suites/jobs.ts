import { execFile } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { newCacheFolder, ROOT } from "../../../scripts/checkout.ts";
import { ADMIN_TOKEN } from "../../support/settings.ts";
import { printTable } from "../figures.ts";
import { type DatabaseName, type Served, withBench } from "../harness/bench.ts";
import { backUp, type Job, jobsOn, untilRanked } from "../jobs/jobs.ts";
import { worstWaitDuring } from "../jobs/prober.ts";
import { seedSite } from "../jobs/site.ts";

const ENV = { ADMIN_TOKEN, METRICS_TOKEN: ADMIN_TOKEN };
const IDLE_MS = 1500;

async function measure(database: DatabaseName, server: Served, jobs: Job[], conditions: string): Promise<void> {
  const { url } = server;
  await untilRanked(url);
  // The first warms the server up.
  await worstWaitDuring(url, () => sleep(IDLE_MS));
  const idle = await worstWaitDuring(url, () => sleep(IDLE_MS));
  const rows = [];
  for (const { name, run, isRight } of jobs) {
    let [reply, seconds]: [Buffer, number] = [Buffer.alloc(0), 0];
    const worst = await worstWaitDuring(url, async () => {
      const began = performance.now();
      reply = await run(url);
      seconds = (performance.now() - began) / 1000;
    });
    if (!isRight(reply)) throw new Error(`"${name}" gave the wrong answer: ${String(reply).slice(0, 300)}`);
    rows.push({
      Job: name,
      Seconds: seconds,
      "Worst wait, ms": worst.ms,
      Of: worst.request,
      "When idle, ms": idle.ms,
      "Peak so far, MiB": server.peakMemoryMiB(),
    });
  }
  printTable(`${database}. ${conditions}`, rows);
}

/** The site is seeded on PostgreSQL, and the embedded database is restored from its backup. */
export function run(): Promise<void> {
  return withBench(async (bench) => {
    const conditions = await bench.conditions("One player and /readyz, each asking 10 ms after their last answer");
    const folder = await newCacheFolder("jobs");
    const [file, DATA_DIR] = [join(folder, "site.backup"), join(folder, "data")];
    try {
      const jobs = await bench.dawnboard(async (side) => {
        const all = await jobsOn(await seedSite(side));
        await writeFile(file, await backUp(side.url));
        await measure("PostgreSQL", side, all, conditions);
        return all;
      }, ENV);
      const cli = resolve(ROOT, process.env.BENCH_BUILD_DIR || "dist", "cli.js");
      await promisify(execFile)(process.execPath, [cli, "restore", file], { env: { DATA_DIR } });
      await bench.embedded((server) => measure("Embedded", server, jobs, conditions), { ...ENV, DATA_DIR });
    } finally {
      await rm(folder, { recursive: true });
    }
  });
}
