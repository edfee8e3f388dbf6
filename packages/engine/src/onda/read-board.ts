import { type Fault, isObject, isWithin, mismatch, readList, wholeNumber } from "../board-faults.ts";
import type { OndaBoard } from "./types.ts";

/** What a hand-made board may be. */
export const ONDA_LIMITS = {
  size: { min: 3, max: 12 },
  stones: { min: 1, max: 16 },
  value: { min: 1, max: 9 },
} as const;

/** Checks the form only: whether the stones can make the targets is for the solver. Sorts the hand. */
export function readBoard(input: unknown): { board: OndaBoard } | Fault {
  if (!isObject(input)) {
    return mismatch("a board", "an object with size, targets and stones", input);
  }
  const { size } = input;
  if (!isWithin(size, ONDA_LIMITS.size)) return mismatch("size", wholeNumber(ONDA_LIMITS.size), size);
  const targets = readList("targets", input.targets, { min: 0, max: Number.MAX_SAFE_INTEGER });
  if ("fault" in targets) return targets;
  if (targets.length !== size * size) {
    return { fault: `a board of size ${size} has ${size * size} targets, not ${targets.length}` };
  }
  const stones = readList("stones", input.stones, ONDA_LIMITS.value);
  if ("fault" in stones) return stones;
  if (!isWithin(stones.length, ONDA_LIMITS.stones)) {
    return { fault: `a board has ${ONDA_LIMITS.stones.min} to ${ONDA_LIMITS.stones.max} stones, not ${stones.length}` };
  }
  return { board: { size, targets, stones: stones.sort((a, b) => a - b) } };
}
