import "./board.css";
import { field, type OndaBoard, type Stone, stepsBetween, stillNeeded } from "@dawnboard/engine/onda";
import type { VNode } from "preact";
import { type CellListeners, useCellInput } from "../../input/use-cell-input.ts";
import { Cell, type Light } from "./Cell.tsx";
import { ondaText } from "./text.ts";

interface BoardProps {
  board: OndaBoard;
  placed: readonly Stone[];
  /** A stone about to drop. Its wave is drawn alike whether or not it would overshoot. */
  preview?: Stone;
  /** The stone that has just landed. Its wave ripples again whenever `turn` changes. */
  splash?: Stone & { turn: number };
  lights?: ReadonlyMap<number, Light>;
  /** Without them, the board is a picture. */
  listeners?: CellListeners;
}

/** Draws what it is given, and reports what the player did. */
export function Board({ board, placed, preview, splash, lights, listeners }: BoardProps): VNode {
  const { size } = board;
  const { cursor, gridProps } = useCellInput(size, listeners);
  const needs = stillNeeded(board, placed);
  const previewed = field(size, preview ? [preview] : []);
  const deepest = Math.max(1, ...board.targets);
  const isStill = needs.every((need) => need === 0);
  const lines = [...Array(size).keys()];

  const drawCell = (cell: number): VNode => {
    const need = needs[cell] ?? 0;
    const steps = splash ? stepsBetween(size, splash.cell, cell) : 0;
    return (
      <Cell
        key={cell}
        cell={cell}
        size={size}
        need={need}
        depth={Math.max(0, need) / deepest}
        stone={placed.find((stone) => stone.cell === cell)?.value}
        previewed={previewed[cell] ?? 0}
        isAimed={preview?.cell === cell}
        ripple={splash && (isStill || steps < splash.value) ? { steps, turn: splash.turn } : undefined}
        light={lights?.get(cell)}
        tabIndex={listeners && (cell === cursor ? 0 : -1)}
      />
    );
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: a table cannot keep its cells square
    <div
      role="grid"
      class="onda-board"
      aria-label={ondaText().board(size)}
      aria-readonly={!listeners}
      style={{ "--size": size }}
      {...gridProps}
    >
      {lines.map((row) => (
        // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: its cells take the focus
        <div key={row} role="row">
          {lines.map((column) => drawCell(row * size + column))}
        </div>
      ))}
    </div>
  );
}
