import { randomBytes } from "node:crypto";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { startVitest } from "vitest/node";
import type { LongRun } from "./lanes.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: randomBytes(4).toString("hex") },
    rounds: { type: "string", default: "200" },
    round: { type: "string" },
    // A round spends much of its time waiting.
    jobs: { type: "string", default: String(2 * availableParallelism()) },
  },
});
for (const name of ["rounds", "round", "jobs"] as const) {
  if (/^[1-9]\d{0,4}$/.test(values[name] ?? "1")) continue;
  console.error(`--${name} takes a whole number from 1 to 99999, not ${values[name]}.`);
  process.exit(1);
}

const { seed, rounds, round, jobs } = values;
const run: LongRun = { seed, first: Number(round ?? 1), last: Number(round ?? rounds), jobs: Number(jobs) };
console.log(`Seed ${seed}. To run it again: npm run test:faults -- --seed ${seed} [--round N]`);
await startVitest("test", [], {
  run: true,
  project: "faults",
  reporters: [["default", { summary: false }]],
  disableConsoleIntercept: true,
  env: { FAULT_RUN: JSON.stringify(run) },
});
