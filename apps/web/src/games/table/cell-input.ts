import type { HTMLAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import { cellAfterKey, digitOf, useKeys } from "./keys.ts";

/** The cell that an event's target lies in, on a grid whose cells carry `data-cell`. */
export function cellOf(target: EventTarget | null): number | null {
  const cell = target instanceof Element ? target.closest<HTMLElement>("[data-cell]")?.dataset.cell : undefined;
  return cell === undefined ? null : Number(cell);
}

export interface CellListeners {
  /** The player is considering a cell, or no longer any. */
  onAim(cell: number | null): void;
  onPick(cell: number): void;
  /** Backspace or Delete. */
  onClear(cell: number): void;
}

interface CellInput {
  /** The one cell that Tab stops at. */
  cursor: number;
  gridProps: HTMLAttributes<HTMLDivElement>;
}

/** A finger has no hover, so a touch that lasts this long, or that slides, only aims. */
const HOLD_MS = 350;
/** A touch shows its aim only after this long, as a phone's own buttons do, so that a quick tap draws just its move. */
const SHOW_AIM_MS = 100;

/** Mouse, touch and keyboard on a square grid whose cells carry `data-cell`. Does nothing without listeners. */
export function useCellInput(size: number, listeners: CellListeners | undefined): CellInput {
  const grid = useRef<HTMLDivElement>(null);
  const aimed = useRef<number | null>(null);
  const tap = useRef<{ cell: number; until: number } | null>(null);
  const showing = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [cursor, setCursor] = useState(Math.floor(size / 2) * (size + 1));

  const hasFocus = (): boolean => grid.current?.contains(document.activeElement) ?? false;
  const aim = (cell: number | null): void => {
    clearTimeout(showing.current);
    aimed.current = cell;
    if (cell !== null) setCursor(cell);
    listeners?.onAim(cell);
  };
  const focus = (cell: number): void => {
    grid.current?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus({ preventScroll: true });
    aim(cell);
  };

  useKeys((event) => {
    if (!listeners) return false;
    const next = cellAfterKey(event, cursor, size);
    if (next !== null) focus(hasFocus() ? next : cursor);
    else if (digitOf(event) !== null) focus(cursor);
    else if (!hasFocus()) return false;
    else if (event.key === "Backspace" || event.key === "Delete") listeners.onClear(cursor);
    else if (event.key !== "Enter" && event.key !== " ") return false;
    else listeners.onPick(cursor);
    return true;
  });

  if (!listeners) return { cursor, gridProps: {} };
  const gridProps: CellInput["gridProps"] = {
    ref: grid,
    onFocusIn: (event) => aim(cellOf(event.target)),
    onFocusOut: () => aim(null),
    onClick: (event) => {
      const cell = cellOf(event.target);
      if (cell !== null) listeners.onPick(cell);
    },
    onPointerDown: (event) => {
      const cell = cellOf(event.target);
      if (event.pointerType !== "touch" || cell === null) return;
      // However slow, a second touch on the cell aimed at picks it. A second finger is a slip.
      const patience = cell === aimed.current ? Number.POSITIVE_INFINITY : HOLD_MS;
      tap.current = event.isPrimary ? { cell, until: event.timeStamp + patience } : null;
      clearTimeout(showing.current);
      aimed.current = cell;
      showing.current = setTimeout(aim, SHOW_AIM_MS, cell);
    },
    onPointerMove: (event) => {
      // A touch keeps its first target wherever it slides.
      const cell = cellOf(document.elementFromPoint(event.clientX, event.clientY));
      if (cell === aimed.current) return;
      tap.current = null;
      if (cell !== null && hasFocus()) focus(cell);
      else aim(cell);
    },
    onPointerUp: (event) => {
      const touched = tap.current;
      tap.current = null;
      if (!touched || event.timeStamp > touched.until) return;
      aim(null);
      setCursor(touched.cell);
      listeners.onPick(touched.cell);
    },
    onPointerLeave: (event) => {
      if (event.pointerType !== "touch") aim(null);
    },
    // Without these, a touch would also come back as a click, and a hold as a menu.
    // The end is heard on the target itself, which may have left the grid by then, as a stone taken back has.
    onTouchStart: ({ target }) => target?.addEventListener("touchend", (end) => end.preventDefault(), { once: true }),
    onContextMenu: (event) => event.preventDefault(),
  };
  return { cursor, gridProps };
}
