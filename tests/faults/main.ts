import { randomBytes } from "node:crypto";
import { parseArgs } from "node:util";
import { startVitest } from "vitest/node";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: randomBytes(4).toString("hex") },
    rounds: { type: "string", default: "200" },
    round: { type: "string" },
  },
});
for (const name of ["rounds", "round"] as const) {
  if (/^[1-9]\d{0,4}$/.test(values[name] ?? "1")) continue;
  console.error(`--${name} takes a whole number from 1 to 99999, not ${values[name]}.`);
  process.exit(1);
}

const again = `Seed ${values.seed}. To run it again: npm run test:faults -- --seed ${values.seed} [--round N]`;
console.log(again);
await startVitest("test", [], {
  run: true,
  project: "faults",
  reporters: ["verbose"],
  env: { FAULT_SEED: values.seed, FAULT_ROUNDS: values.round ?? values.rounds },
  testNamePattern: values.round && `^round ${values.round}:`,
});
console.log(again);
