import { setOf } from "./digit-set.ts";
import { sees } from "./grid.ts";

/**
 * Every legal way to fill an arrow, given its cells with the circle first. Each is a one-digit set for each cell.
 * A sum of at most 9 allows no more than 126, however long the path.
 */
export function fillingsOf(cells: readonly number[]): number[][] {
  const fillings: number[][] = [];
  const sets = cells.map(() => 0);
  const takenFor = (slot: number, filled: number): number => {
    let taken = 0;
    for (let other = 1; other < filled; other++) if (sees(cells[slot]!, cells[other]!)) taken |= sets[other]!;
    return taken;
  };
  const fill = (slot: number, sum: number): void => {
    if (slot === cells.length) {
      sets[0] = setOf(sum);
      if (!(takenFor(0, slot) & setOf(sum))) fillings.push([...sets]);
      return;
    }
    const taken = takenFor(slot, slot);
    const cellsAfter = cells.length - 1 - slot;
    for (let digit = 1; sum + digit + cellsAfter <= 9; digit++) {
      sets[slot] = setOf(digit);
      if (!(taken & setOf(digit))) fill(slot + 1, sum + digit);
    }
  };
  fill(1, 0);
  return fillings;
}
