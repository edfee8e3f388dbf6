import type { OndaBoard } from "./types.ts";

interface Range {
  min: number;
  max: number;
}

/** What a hand-made board may be. */
export const ONDA_LIMITS = {
  size: { min: 3, max: 12 },
  stones: { min: 1, max: 16 },
  value: { min: 1, max: 9 },
} as const;

function isWithin(input: unknown, { min, max }: Range): input is number {
  return typeof input === "number" && Number.isInteger(input) && input >= min && input <= max;
}

/** Short and on one line, whatever was sent. */
function quote(input: unknown): string {
  if (Array.isArray(input)) return "a list";
  if (typeof input === "object" && input !== null) return "an object";
  if (typeof input !== "string") return String(input);
  return JSON.stringify(input.length > 20 ? `${input.slice(0, 20)}…` : input);
}

function mismatch(name: string, wanted: string, input: unknown): { fault: string } {
  return { fault: input === undefined ? `${name} is missing` : `${name} must be ${wanted}, not ${quote(input)}` };
}

function wholeNumber({ min, max }: Range): string {
  return max === Number.MAX_SAFE_INTEGER ? `a whole number, ${min} or more` : `a whole number from ${min} to ${max}`;
}

function readList(name: string, input: unknown, range: Range): number[] | { fault: string } {
  if (!Array.isArray(input)) return mismatch(name, "a list of numbers", input);
  const numbers: number[] = [];
  for (const item of input) {
    if (!isWithin(item, range)) return mismatch(`${name}[${numbers.length}]`, wholeNumber(range), item);
    numbers.push(item);
  }
  return numbers;
}

/** Checks the form only: whether the stones can make the targets is for the solver. Sorts the hand. */
export function readBoard(input: unknown): { board: OndaBoard } | { fault: string } {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    return mismatch("a board", "an object with size, targets and stones", input);
  }
  const fields: { size?: unknown; targets?: unknown; stones?: unknown } = input;
  const { size } = fields;
  if (!isWithin(size, ONDA_LIMITS.size)) return mismatch("size", wholeNumber(ONDA_LIMITS.size), size);
  const targets = readList("targets", fields.targets, { min: 0, max: Number.MAX_SAFE_INTEGER });
  if ("fault" in targets) return targets;
  if (targets.length !== size * size) {
    return { fault: `a board of size ${size} has ${size * size} targets, not ${targets.length}` };
  }
  const stones = readList("stones", fields.stones, ONDA_LIMITS.value);
  if ("fault" in stones) return stones;
  if (!isWithin(stones.length, ONDA_LIMITS.stones)) {
    return { fault: `a board has ${ONDA_LIMITS.stones.min} to ${ONDA_LIMITS.stones.max} stones, not ${stones.length}` };
  }
  return { board: { size, targets, stones: stones.sort((a, b) => a - b) } };
}
