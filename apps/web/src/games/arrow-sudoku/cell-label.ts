import {
  type ArrowBoard,
  type ArrowPosition,
  cellsOf,
  digitIn,
  notesIn,
  statusOf,
} from "@dawnboard/engine/arrow-sudoku";
import type { Lights } from "./lights.ts";
import { arrowText } from "./text.ts";

function contents(position: ArrowPosition, cell: number): string[] {
  const text = arrowText();
  const status = statusOf(position, cell);
  if (status !== "empty") return [text.holds[status](digitIn(position, cell))];
  const notes = (["centre", "corner"] as const).flatMap((kind) => {
    const digits = notesIn(position, cell, kind);
    return digits.length > 0 ? `${text.notes[kind]} ${digits.join(" ")}` : [];
  });
  return [text.empty, ...notes];
}

function arrowsThrough({ arrows }: ArrowBoard, cell: number): string[] {
  const text = arrowText();
  return arrows.flatMap((arrow, index) => {
    const step = cellsOf(arrow).indexOf(cell);
    if (step < 0) return [];
    return step === 0
      ? text.circle(index + 1, arrow.path.map(text.place).join("; "))
      : text.onPath(index + 1, step, arrow.path.length, text.place(arrow.circle));
  });
}

/** What a screen reader hears: the place, the digit or the notes, each arrow, and any part in an explanation. */
export function cellLabel(board: ArrowBoard, position: ArrowPosition, lights: Lights, cell: number): string {
  const text = arrowText();
  const struck = lights.struck?.find((each) => each.cell === cell);
  return [
    text.cell(cell),
    ...contents(position, cell),
    ...arrowsThrough(board, cell),
    ...(lights.tones.get(cell) === "clue" ? [text.clue] : []),
    ...(struck ? [`${text.struck} ${struck.digits.join(" ")}`] : []),
  ].join(", ");
}
