import type { Arrow } from "./types.ts";

export const CELL_COUNT = 81;
export const CELLS: readonly number[] = [...Array(CELL_COUNT).keys()];
export const FIRST_COLUMN = 9;
export const FIRST_BOX = 18;

export function rowOf(cell: number): number {
  return (cell / 9) | 0;
}

export function columnOf(cell: number): number {
  return cell % 9;
}

export function boxOf(cell: number): number {
  return ((cell / 27) | 0) * 3 + (((cell % 9) / 3) | 0);
}

/** For each cell, one bit for each of its three units. */
export const UNIT_BITS: Int32Array = Int32Array.from(
  CELLS,
  (cell) => (1 << rowOf(cell)) | (1 << (FIRST_COLUMN + columnOf(cell))) | (1 << (FIRST_BOX + boxOf(cell))),
);

/** The cells of the nine rows, then of the columns, then of the boxes. */
export const UNITS: readonly (readonly number[])[] = Array.from({ length: 27 }, (_, unit) =>
  CELLS.filter((cell) => UNIT_BITS[cell]! & (1 << unit)),
);

/** Whether two different cells share a row, a column or a box. */
export function sees(a: number, b: number): boolean {
  return a !== b && (UNIT_BITS[a]! & UNIT_BITS[b]!) !== 0;
}

/** Whether two cells are one step apart, diagonals included. */
export function touches(a: number, b: number): boolean {
  return Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b))) === 1;
}

/** The circle first. */
export function cellsOf({ circle, path }: Arrow): number[] {
  return [circle, ...path];
}
