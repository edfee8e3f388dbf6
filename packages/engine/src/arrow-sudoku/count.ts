import type { Search } from "../game.ts";
import { highestDigit } from "./digit-set.ts";
import { search } from "./search.ts";
import type { ArrowBoard, ArrowTypes } from "./types.ts";

const DEFAULT_STEP_LIMIT = 2_000_000;

export function findSolutions(board: ArrowBoard, stepLimit: number = DEFAULT_STEP_LIMIT): Search<ArrowTypes> {
  const found: string[] = [];
  const isComplete = search(board, stepLimit, (solved) => found.push(Array.from(solved, highestDigit).join("")) < 2);
  return { found, isComplete };
}

/** How many solutions the givens alone have, counted up to `most`. With no step limit, the answer is always exact. */
export function countWithoutArrows(givens: string, most: number): number {
  let count = 0;
  search({ givens, arrows: [] }, Number.POSITIVE_INFINITY, () => ++count < most);
  return count;
}
