import { diceFor } from "./dice.ts";
import { FAULT_NAMES, type FaultName } from "./faults.ts";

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
