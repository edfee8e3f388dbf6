import type { Game } from "../game.ts";
import { findSolutions } from "./count.ts";
import { generate } from "./generate.ts";
import { hint, isTrueHint } from "./hint.ts";
import { readBoard } from "./read-board.ts";
import { arrowRules } from "./rules.ts";
import type { ArrowTypes } from "./types.ts";

export const arrowSudoku: Game<ArrowTypes> = {
  ...arrowRules,
  generate,
  readBoard,
  findSolutions,
  judge: ({ solution }, _position, event) =>
    event.type === "digit" && !event.erased
      ? { ...event, correct: solution[event.cell] === String(event.digit) }
      : event,
  hint,
  isTrueHint,
};
