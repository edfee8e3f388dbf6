import { useLayoutEffect, useRef } from "preact/hooks";

/** By the key's place, not its legend, so that an AZERTY top row and a numpad without Num Lock both give digits. */
export function digitOf(event: KeyboardEvent): number | null {
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
  return digit ? Number(digit) : null;
}

/** By legend, since AZERTY has its Z elsewhere, and by place on a layout with no Latin letters. */
export function isUndoKey(event: KeyboardEvent): boolean {
  const isZ = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "z" : event.code === "KeyZ";
  return isZ && (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
}

/** Where a key moves the cursor on a square grid, or null if it is no such key. */
export function cellAfterKey(event: KeyboardEvent, cell: number, size: number): number | null {
  if (event.altKey || event.metaKey || digitOf(event) !== null) return null;
  const column = cell % size;
  const moves: Record<string, number> = {
    ArrowUp: cell >= size ? cell - size : cell,
    ArrowDown: cell + size < size * size ? cell + size : cell,
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < size - 1 ? cell + 1 : cell,
    Home: event.ctrlKey ? 0 : cell - column,
    End: event.ctrlKey ? size * size - 1 : cell - column + size - 1,
  };
  return moves[event.key] ?? null;
}

/** Hears keys anywhere on the page but in a dialog or a field. The listener returns whether it used the key. */
export function useKeys(listener: (event: KeyboardEvent) => boolean): void {
  // Subscribed once: a listener added again by a drawing in the middle of a key's dispatch would miss that key.
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const isElsewhere = event.target instanceof Element && event.target.closest("dialog, input, textarea, select");
      if (!isElsewhere && latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}
