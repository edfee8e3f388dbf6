import type { FullGrid } from "./full-grid.ts";

const placeOfDigit = new Uint8Array(10);

/** Lines are given by their first cell, and `step` is the distance from each of their cells to the next. */
function canSwap(grid: FullGrid, isGiven: Uint8Array, a: number, b: number, step: number): boolean {
  for (let place = 0; place < 9; place++) placeOfDigit[grid[a + place * step]!] = place * step;
  for (let start = 0; start < 9 * step; start += step) {
    let at = start;
    while (!isGiven[a + at] && !isGiven[b + at]) {
      at = placeOfDigit[grid[b + at]!]!;
      if (at === start) return true;
    }
  }
  return false;
}

/**
 * A quick proof that a sudoku has a second solution, which most have. Where two lines through the same boxes hold the
 * same digits in some places, and none of those is given, swapping them there breaks no rule. False proves nothing.
 */
export function hasTwinGrid(grid: FullGrid, isGiven: Uint8Array): boolean {
  for (let a = 0; a < 9; a++) {
    const b = a - (a % 3) + ((a + 1) % 3);
    if (canSwap(grid, isGiven, a * 9, b * 9, 1) || canSwap(grid, isGiven, a, b, 9)) return true;
  }
  return false;
}
