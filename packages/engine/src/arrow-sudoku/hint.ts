import type { Puzzle } from "../game.ts";
import { Random } from "../random.ts";
import { explainNext } from "./explain.ts";
import { CELLS } from "./grid.ts";
import { isRight } from "./position.ts";
import type { ArrowHint, ArrowPosition, ArrowTypes } from "./types.ts";

/** An explanation reasons from the digits that are right, never from the player's notes or from the solution. */
export function hint({ board, solution }: Puzzle<ArrowTypes>, position: ArrowPosition, explain: boolean): ArrowHint {
  const known = CELLS.map((cell) => (isRight(position, cell) ? solution[cell] : ".")).join("");
  const explained = explain && explainNext(known, board.arrows);
  if (explained) return explained;
  const cell = new Random(`hint:${solution}:${known}`).pick(CELLS.filter((each) => known[each] === "."));
  return { cell, digit: Number(solution[cell]) };
}

export function isTrueHint(
  { solution }: Puzzle<ArrowTypes>,
  position: ArrowPosition,
  { cell, digit }: ArrowHint,
): boolean {
  return solution[cell] === String(digit) && !isRight(position, cell);
}
