import type { HTMLAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import { cellOf } from "./cell-of.ts";
import { cellsCrossed, type GridPoint } from "./cells-crossed.ts";
import { cellAfterKey, useKeys } from "./keys.ts";

export interface Selection {
  /** Each at most once. */
  cells: readonly number[];
  /** The one cell that Tab stops at. */
  cursor: number;
  gridProps: HTMLAttributes<HTMLDivElement>;
}

function isExtending(event: KeyboardEvent | PointerEvent): boolean {
  return event.shiftKey || event.ctrlKey || event.metaKey;
}

function pointOn(grid: Element, { clientX, clientY }: PointerEvent, size: number): GridPoint {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return [((clientX - left) / width) * size, ((clientY - top) / height) * size];
}

/** Any number of cells of a square grid, picked by pointer or keyboard. While `isAdding`, a pick keeps the others. */
export function useSelection(size: number, isAdding: boolean, onChange: () => void): Selection {
  const grid = useRef<HTMLDivElement>(null);
  const drag = useRef<{ at: GridPoint; removes: boolean } | null>(null);
  const isMovingFocus = useRef(false);
  const [{ cells, cursor }, setState] = useState({ cells: [] as readonly number[], cursor: 0 });

  const select = (next: readonly number[], at: number): void => {
    setState({ cells: [...new Set(next)], cursor: at });
    isMovingFocus.current = true;
    grid.current?.querySelector<HTMLElement>(`[data-cell="${at}"]`)?.focus({ preventScroll: true });
    isMovingFocus.current = false;
    onChange();
  };
  const without = (gone: readonly number[]): number[] => cells.filter((cell) => !gone.includes(cell));

  useKeys((event) => {
    const next = cellAfterKey(event, cursor, size);
    const isArrow = event.key.startsWith("Arrow");
    if (event.key === "Escape" && cells.length > 0) select([], cursor);
    else if (next === null) return false;
    else if (cells.length === 0 && isArrow) select([cursor], cursor);
    else select(isArrow && isExtending(event) ? [...cells, next] : [next], next);
    return true;
  });

  const gridProps: Selection["gridProps"] = {
    ref: grid,
    // Tab, or a screen reader's own cursor.
    onFocusIn: (event) => {
      const cell = cellOf(event.target);
      if (cell !== null && !isMovingFocus.current && !cells.includes(cell)) select([cell], cell);
    },
    onPointerDown: (event) => {
      const cell = cellOf(event.target);
      if (cell === null || !event.isPrimary || event.button !== 0) return;
      const keeps = isAdding || isExtending(event);
      const removes = keeps && cells.includes(cell);
      drag.current = { at: pointOn(event.currentTarget, event, size), removes };
      event.currentTarget.setPointerCapture(event.pointerId);
      select(removes ? without([cell]) : [...(keeps ? cells : []), cell], cell);
    },
    onPointerMove: (event) => {
      if (!drag.current || !event.isPrimary) return;
      const { at: from, removes } = drag.current;
      drag.current.at = pointOn(event.currentTarget, event, size);
      const changed = cellsCrossed(from, drag.current.at, size).filter((cell) => cells.includes(cell) === removes);
      const last = changed.at(-1);
      if (last !== undefined) select(removes ? without(changed) : [...cells, ...changed], last);
    },
    onLostPointerCapture: () => {
      drag.current = null;
    },
    // The browser would move the focus again, or open a menu under a resting finger.
    onMouseDown: (event) => event.preventDefault(),
    onContextMenu: (event) => event.preventDefault(),
  };
  return { cells, cursor, gridProps };
}
