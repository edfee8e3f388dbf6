import { type SudokuId, type SudokuTypes, sudokuRules } from "@dawnboard/engine/sudoku";
import type { GameView } from "../table/game-view.ts";
import { Board } from "./Board.tsx";
import { loadOverlays } from "./clues/load.ts";
import type { Lights } from "./lights.ts";
import { Primer } from "./Primer.tsx";
import { Table } from "./Table.tsx";

const views: Partial<Record<SudokuId, GameView<SudokuTypes, Lights>>> = {};

/** A game always gets the same view, since a new `Table` would lose the selection of the old one. */
export async function loadView(id: SudokuId): Promise<GameView<SudokuTypes, Lights>> {
  const overlays = await loadOverlays(id);
  const rules = sudokuRules(id);
  views[id] ??= {
    rules,
    hasKeypad: true,
    Diagram: (props) => <Board overlays={overlays} {...props} />,
    Table: (props) => <Table {...props} game={id} overlays={overlays} />,
    Primer: () => <Primer overlays={overlays} />,
    loadCoach: async () => (await import("./coach.ts")).sudokuCoach(overlays),
    moveAfterHint: (move, { cell }) => {
      const cells = "cells" in move ? move.cells.filter((each) => each !== cell) : [];
      return cells.length > 0 ? { ...move, cells } : move;
    },
    solvedPosition: (board, solution) =>
      [...solution].reduce(
        (position, digit, cell) =>
          board.givens[cell] === "."
            ? rules.apply(board, position, { type: "digit", cell, digit: Number(digit), correct: true }).position
            : position,
        rules.start(board),
      ),
  };
  return views[id];
}
