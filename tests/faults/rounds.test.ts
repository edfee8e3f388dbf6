import { expect, test } from "vitest";
import { hasPostgres } from "../support/database.ts";
import { FAULT_NAMES, FAULTS, type FaultName } from "./faults.ts";
import { playAlone, playLongRun, stageableFaults } from "./lanes.ts";
import { type SubjectName, titleOf } from "./plan.ts";

// A signal would skip the exit handlers, and leave clusters running and disks mounted. Vitest forbids `process.exit`.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => {
    process.emit("exit", 1);
    process.kill(process.pid, signal);
  });
}

/** Each subject meets a fault that any machine with PostgreSQL can stage. */
const USUAL_SUBJECTS: Partial<Record<FaultName, SubjectName[]>> = {
  "SIGKILL on the embedded database": ["sudoku", "packing"],
  "SIGKILL on PostgreSQL": ["deliveries", "match"],
  "a rolling restart": ["pacers"],
};

const { FAULT_RUN } = process.env;
if (FAULT_RUN) {
  test("every round passes", { timeout: 0 }, async () => {
    expect(await playLongRun(JSON.parse(FAULT_RUN)), "the rounds that failed").toEqual([]);
  });
} else {
  const stageable = stageableFaults();
  for (const fault of FAULT_NAMES) {
    // A lack of PostgreSQL shows as a skip, as it does in every other project.
    if (!stageable.includes(fault) && FAULTS[fault].canStage !== hasPostgres) continue;
    const plan = { seed: fault, fault, subjects: USUAL_SUBJECTS[fault] ?? [] };
    test.runIf(stageable.includes(fault))(titleOf(plan), async () => void (await playAlone(plan)));
  }
}
