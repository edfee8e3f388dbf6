import { readdirSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newCacheFolder } from "../../../scripts/checkout.ts";
import { ADMIN_TOKEN } from "../../support/settings.ts";
import { copyFolder } from "../../support/templates.ts";
import { median, printTable, sum } from "../figures.ts";
import { type Bench, withBench } from "../harness/bench.ts";
import { Line } from "../harness/line.ts";
import { buildOf, FIRST_RELEASE } from "../harness/release.ts";
import { worstWaitDuring } from "../jobs/prober.ts";
import { RESULTS, yearOldFolder } from "../year/folder.ts";

const PLAY_MS = 20_000;
const WARM_UP_MS = 1500;

function logMiB(dataDir: string): number {
  const log = join(dataDir, "pglite", "pg_wal");
  const sizes = readdirSync(log).map((name) => statSync(join(log, name), { throwIfNoEntry: false })?.size ?? 0);
  return sum(sizes) / 2 ** 20;
}

async function heldMs(url: string): Promise<number> {
  const line = await Line.open(url);
  const times = [];
  for (let nth = 0; nth < 3; nth++) {
    const start = performance.now();
    const reply = await line.call({ path: "/admin/held", token: ADMIN_TOKEN });
    times.push(performance.now() - start);
    if (!reply.includes('"standing":"held"')) throw new Error(`No result is held: ${reply}`);
  }
  line.close();
  return median(times);
}

async function measure(name: string, bench: Bench, kept: string): Promise<Record<string, string | number>> {
  const DATA_DIR = await newCacheFolder("year");
  try {
    copyFolder(kept, DATA_DIR);
    const start = performance.now();
    return await bench.embedded(
      async ({ url, peakMemoryMiB }) => {
        const seconds = (performance.now() - start) / 1000;
        const held = await heldMs(url);
        await worstWaitDuring(url, () => sleep(WARM_UP_MS));
        let largest = 0;
        const watch = setInterval(() => (largest = Math.max(largest, logMiB(DATA_DIR))), 100);
        const worst = await worstWaitDuring(url, () => sleep(PLAY_MS)).finally(() => clearInterval(watch));
        return {
          Build: name,
          "Start, s": seconds,
          "/admin/held, ms": held,
          "Largest log, MiB": largest,
          "Worst wait, ms": worst.ms,
          "Peak memory, MiB": peakMemoryMiB(),
        };
      },
      { ADMIN_TOKEN, DATA_DIR },
    );
  } finally {
    await rm(DATA_DIR, { recursive: true });
  }
}

/** This build packs the year's logs all the while, which is the most that its upkeep ever has to follow. */
export async function run(): Promise<void> {
  const kept = await yearOldFolder();
  await withBench(async (bench) => {
    const own = await measure("This one", bench, kept);
    const first = await measure(FIRST_RELEASE, bench.ofBuild(buildOf(FIRST_RELEASE)), kept);
    const folder = `${RESULTS.toLocaleString("en")} results and ${Math.round(logMiB(kept))} MiB of log`;
    printTable(`A folder that release 1 left, with ${folder}. One player plays for ${PLAY_MS / 1000} s.`, [own, first]);
  });
}
