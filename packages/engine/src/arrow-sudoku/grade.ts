import { plainTable } from "./arrow-table.ts";
import { CELL_COUNT } from "./grid.ts";
import { findPattern, type Pattern } from "./patterns.ts";
import type { ArrowBoard, ArrowGrade } from "./types.ts";
import { type Notes, Worksheet } from "./worksheet.ts";

/** Settles a sheet, and again after each pattern that `find` gives. False at a contradiction. */
export function settleWith(sheet: Worksheet, find: (notes: Notes) => Pattern | null): boolean {
  while (sheet.settle()) {
    const pattern = find(sheet.notes);
    if (!pattern) return true;
    if (!sheet.keepInAll(pattern.targets, ~pattern.set)) return false;
  }
  return false;
}

/** `beyond` also for a board without exactly one solution, since no sound step could finish it. */
export function gradeOf(board: ArrowBoard): ArrowGrade {
  const sheet = new Worksheet();
  sheet.load(board, plainTable);
  if (!sheet.settle()) return "beyond";
  if (sheet.solvedCount() === CELL_COUNT) return "singles";
  return settleWith(sheet, findPattern) && sheet.solvedCount() === CELL_COUNT ? "advanced" : "beyond";
}
