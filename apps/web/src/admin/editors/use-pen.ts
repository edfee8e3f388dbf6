import { ARROW_LIMITS, type ArrowBoard } from "@dawnboard/engine/arrow-sudoku";
import { useState } from "preact/hooks";
import { traced } from "./arrow-draft.ts";
import type { DraftHistory } from "./use-draft.ts";

export interface Pen {
  /** The arrow in the making, circle first. */
  cells: readonly number[];
  /** Lengthens the arrow, ends it at its tip, or starts another. */
  tap(cell: number): void;
  /** Returns the tip, if the arrow changed. */
  drag(crossed: readonly number[]): number | undefined;
  lift(): void;
}

/** Draws arrows straight into the draft, as its last, so that what is seen is always what is judged and kept. */
export function usePen({ draft, change, amend, undo }: DraftHistory<ArrowBoard>): Pen {
  const [cells, setCells] = useState<readonly number[]>([]);
  const isInDraft = cells.length > 1;
  const others = isInDraft ? draft.arrows.slice(0, -1) : draft.arrows;
  const lift = (): void => setCells([]);
  const draw = (next: readonly number[]): boolean => {
    const [circle, ...path] = next;
    if (next === cells || circle === undefined || others.length >= ARROW_LIMITS.arrows.max) return false;
    if (path.length > 0) (isInDraft ? amend : change)({ ...draft, arrows: [...others, { circle, path }] });
    else if (isInDraft) undo();
    setCells(next);
    return true;
  };
  return {
    cells,
    lift,
    tap: (cell) => {
      if (cell === cells.at(-1)) lift();
      else if (!draw(traced(cells, cell))) setCells([cell]);
    },
    drag: (crossed) => {
      const next = crossed.reduce(traced, cells);
      return draw(next) ? next.at(-1) : undefined;
    },
  };
}
