import type { Game } from "../game.ts";
import { findSolutions } from "./count.ts";
import { generate } from "./generate.ts";
import { hint, isTrueHint } from "./hint.ts";
import { readBoard } from "./read-board.ts";
import { ondaRules } from "./rules.ts";
import type { OndaTypes } from "./types.ts";

export const onda: Game<OndaTypes> = {
  ...ondaRules,
  generate,
  readBoard,
  findSolutions,
  // A placement has no verdict: the water shows the player all there is to know.
  judge: (_puzzle, _position, foreseen) => foreseen,
  hint,
  isTrueHint,
};
