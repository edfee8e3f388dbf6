import { createHash } from "node:crypto";
import { test } from "vitest";
import { hasPostgres } from "../support/database.ts";
import { canStartLocalCluster } from "../support/local-cluster.ts";
import { canLimitFileSize, canMountSmallDisk } from "./disk.ts";

/** A whole number from `min` to `max`. */
export type Dice = (min: number, max: number) => number;

/** Each player gets dice of their own, so that the order in which they run changes nobody's moves. */
export function diceFor(seed: string): Dice {
  let rolls = 0;
  return (min, max) =>
    min + (createHash("sha256").update(`${seed} ${rolls++}`).digest().readUInt32BE() % (max - min + 1));
}

// A signal would skip the exit handlers, and leave clusters running and disks mounted. Vitest forbids `process.exit`.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => {
    process.emit("exit", 1);
    process.kill(process.pid, signal);
  });
}

const always = (): boolean => true;

/** The faults, in the order in which rounds take them, and whether this machine can stage each. */
const FAULTS = {
  "SIGKILL on the embedded database": always,
  "SIGKILL on PostgreSQL": always,
  "PostgreSQL stopped and started": canStartLocalCluster,
  "a reply lost on its way to the player": always,
  "a reply lost on its way from PostgreSQL": always,
  "a rolling restart": always,
  "a full disk under the embedded database": canMountSmallDisk,
  "a full disk under PostgreSQL": () => canMountSmallDisk() && canStartLocalCluster(),
  "every write refused to the embedded database": canLimitFileSize,
};

/** Declares this fault's share of the rounds: one, unless `npm run test:faults` asks for more. */
export function roundsOf(fault: keyof typeof FAULTS, play: (seed: string) => Promise<void>): void {
  const names = Object.keys(FAULTS);
  const { FAULT_SEED = "usual", FAULT_ROUNDS = names.length } = process.env;
  if (!FAULTS[fault]()) {
    console.warn(`This machine cannot stage ${fault}, so its rounds are left out.`);
    return;
  }
  const lacksDatabase = !fault.includes("embedded") && !hasPostgres();
  for (let round = names.indexOf(fault) + 1; round <= Number(FAULT_ROUNDS); round += names.length) {
    test.skipIf(lacksDatabase)(`round ${round}: ${fault}`, () => play(`${FAULT_SEED} ${round}`));
  }
}
