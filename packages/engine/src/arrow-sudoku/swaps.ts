import type { FullGrid } from "./full-grid.ts";

const placeOfDigit = new Uint8Array(10);

/** Lines are given by their first cell, and `step` is the distance from each of their cells to the next. */
function swapBetween(grid: FullGrid, isGiven: Uint8Array, a: number, b: number, step: number): number[] | null {
  for (let place = 0; place < 9; place++) placeOfDigit[grid[a + place * step]!] = place * step;
  for (let start = 0; start < 9 * step; start += step) {
    for (let at = start; !isGiven[a + at] && !isGiven[b + at]; ) {
      at = placeOfDigit[grid[b + at]!]!;
      if (at !== start) continue;
      const cells: number[] = [];
      do {
        cells.push(a + at, b + at);
        at = placeOfDigit[grid[b + at]!]!;
      } while (at !== start);
      return cells;
    }
  }
  return null;
}

/**
 * A quick proof that a sudoku has a second solution: cells, none of them given, in which two lines through the same
 * boxes hold the same digits, so that swapping them breaks no rule. Null proves nothing.
 */
export function findSwap(grid: FullGrid, isGiven: Uint8Array): number[] | null {
  for (let a = 0; a < 9; a++) {
    const b = a - (a % 3) + ((a + 1) % 3);
    const cells = swapBetween(grid, isGiven, a * 9, b * 9, 1) ?? swapBetween(grid, isGiven, a, b, 9);
    if (cells) return cells;
  }
  return null;
}
