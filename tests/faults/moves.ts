import { type GameId, solve } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import type { OndaBoard } from "@dawnboard/engine/onda";
import type { SudokuBoard } from "@dawnboard/engine/sudoku";
import { movesFor, UNDO } from "../support/onda-moves.ts";
import { type Dice, pick } from "./dice.ts";

/** How to play one board, whatever its game. `cell` is one that is still open. */
export interface Script {
  /** A flawless log, a move for each stone or empty cell. */
  solution: { cell: number }[];
  /** Moves that cost one mistake, and leave the board as it was. */
  slip(cell: number, dice: Dice): object[];
  /** Moves that cost nothing, and bring the end no nearer. */
  doodle(cell: number, dice: Dice): object[];
  /** The most moves in a batch, so that a board of either game takes a handful. */
  batchSize: number;
}

function ondaScript(board: OndaBoard): Script {
  const { solution, regrets, wrong } = movesFor(board);
  return {
    solution,
    slip: (_cell, dice) => (dice(0, 1) ? [...regrets(1), UNDO, UNDO] : [wrong(), UNDO]),
    // A slip leaves nothing to revert. So it can come at any point before the first stone.
    doodle: () => [UNDO],
    batchSize: 3,
  };
}

function sudokuScript(game: GameId, board: SudokuBoard): Script {
  const digits = [...(solve(GAMES[game], board).solution as string)].map(Number);
  return {
    solution: digits.flatMap((digit, cell) => (board.givens[cell] === "." ? { type: "digit", cell, digit } : [])),
    slip: (cell, dice) => [
      { type: "digit", cell, digit: ((digits[cell] + dice(0, 7)) % 9) + 1 },
      pick(dice, [UNDO, { type: "erase", cells: [cell] }]),
    ],
    doodle: (cell, dice) => [
      { type: "note", cells: [cell], digit: dice(1, 9), kind: pick(dice, ["centre", "corner"]) },
      ...(dice(0, 2) ? [] : [UNDO]),
    ],
    batchSize: 40,
  };
}

export function scriptFor(game: GameId, board: unknown): Script {
  return game === "onda" ? ondaScript(board as OndaBoard) : sudokuScript(game, board as SudokuBoard);
}
