import { type ArrowTypes, arrowRules } from "@dawnboard/engine/arrow-sudoku";
import type { GameView } from "../game-view.ts";
import { Board } from "./Board.tsx";
import { Primer } from "./Primer.tsx";
import { Table } from "./Table.tsx";

export const arrowView: GameView<ArrowTypes> = {
  rules: arrowRules,
  Diagram: ({ board, position }) => <Board board={board} position={position} />,
  Table,
  Primer,
  solvedPosition: (board, solution) =>
    [...solution].reduce(
      (position, digit, cell) =>
        board.givens[cell] === "."
          ? arrowRules.apply(board, position, { type: "digit", cell, digit: Number(digit), correct: true }).position
          : position,
      arrowRules.start(board),
    ),
};
