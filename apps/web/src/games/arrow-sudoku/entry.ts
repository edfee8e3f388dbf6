import {
  type ArrowAction,
  type ArrowPosition,
  digitIn,
  isFixed,
  type NoteKind,
  notesIn,
} from "@dawnboard/engine/arrow-sudoku";

/** What a digit key writes. */
export type Mode = "digit" | NoteKind;

/** Null if the digit would change nothing. In several cells it is a note, since as an answer it would cost mistakes. */
export function moveForDigit(
  position: ArrowPosition,
  selected: readonly number[],
  digit: number,
  mode: Mode,
): ArrowAction | null {
  const open = selected.filter((cell) => !isFixed(position, cell));
  const [cell] = open;
  if (cell !== undefined && mode === "digit" && selected.length === 1) return { type: "digit", cell, digit };
  const kind = mode === "digit" ? "centre" : mode;
  const cells = open.filter((each) => digitIn(position, each) === 0);
  // Said outright, or a sweep whose verdict is still on its way could turn a removal into an addition.
  const on = cells.some((each) => !notesIn(position, each, kind).includes(digit));
  return cells.length > 0 ? { type: "note", cells, digit, kind, on } : null;
}

export function moveForErase(position: ArrowPosition, selected: readonly number[]): ArrowAction | null {
  const isWritten = (cell: number): boolean => digitIn(position, cell) > 0 || position.notes[cell] !== 0;
  const cells = selected.filter((cell) => !isFixed(position, cell) && isWritten(cell));
  return cells.length > 0 ? { type: "erase", cells } : null;
}
