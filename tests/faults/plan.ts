import { createHash } from "node:crypto";
import { FAULT_NAMES, type FaultName } from "./faults.ts";

/** A whole number from `min` to `max`. */
export type Dice = (min: number, max: number) => number;

/** Each player gets dice of their own, so that the order in which they run changes nobody's moves. */
export function diceFor(seed: string): Dice {
  let rolls = 0;
  return (min, max) =>
    min + (createHash("sha256").update(`${seed} ${rolls++}`).digest().readUInt32BE() % (max - min + 1));
}

export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  return items[dice(0, items.length - 1)] as Item;
}

/** What a round may have, besides its event and its two rated races. Without `sudoku`, all is played on ONDA. */
export const SUBJECTS = ["sudoku", "pacers", "match", "deliveries", "packing"] as const;
export type SubjectName = (typeof SUBJECTS)[number];

export interface Plan {
  seed: string;
  fault: FaultName;
  subjects: SubjectName[];
}

/** The faults take turns, and each subject is in half of the rounds. */
export function planOf(runSeed: string, round: number): Plan {
  const seed = `${runSeed} ${round}`;
  const dice = diceFor(`${seed} subjects`);
  const fault = FAULT_NAMES[(round - 1) % FAULT_NAMES.length] as FaultName;
  return { seed, fault, subjects: SUBJECTS.filter(() => dice(0, 1)) };
}

export function titleOf({ fault, subjects }: Plan): string {
  return subjects.length > 0 ? `${fault}, with ${subjects.join(", ")}` : fault;
}
