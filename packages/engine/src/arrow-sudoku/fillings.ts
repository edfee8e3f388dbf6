import { sees } from "./grid.ts";

/** A slot's entries in `users`: one for each digit. */
export const SLOT_SIZE = 9;

/** Every legal way to fill an arrow. Fillings are bits, 32 to a page, and the slots are its cells, circle first. */
export interface Fillings {
  /** For each page, slot and digit in turn, the fillings that put that digit in that slot. */
  users: Int32Array;
  /** For each page, the fillings that exist. */
  present: Int32Array;
}

/** A sum of at most 9 allows no more than 126 fillings, however long the path. */
const MOST_PAGES = 4;

function listFillings(cells: readonly number[]): Fillings {
  const users = new Int32Array(MOST_PAGES * cells.length * SLOT_SIZE);
  const present = new Int32Array(MOST_PAGES);
  const digits = new Uint8Array(cells.length);
  let count = 0;
  const fits = (slot: number, digit: number, filled: number): boolean => {
    for (let other = 1; other < filled; other++) {
      if (digits[other] === digit && sees(cells[slot]!, cells[other]!)) return false;
    }
    digits[slot] = digit;
    return true;
  };
  const record = (): void => {
    let at = (count >> 5) * cells.length * SLOT_SIZE;
    for (let slot = 0; slot < cells.length; slot++, at += SLOT_SIZE) users[at + digits[slot]! - 1]! |= 1 << count;
    present[count >> 5]! |= 1 << count++;
  };
  const fill = (slot: number, sum: number): void => {
    const cellsAfter = cells.length - 1 - slot;
    for (let digit = 1; sum + digit + cellsAfter <= 9; digit++) {
      if (!fits(slot, digit, slot)) continue;
      if (cellsAfter > 0) fill(slot + 1, sum + digit);
      else if (fits(0, sum + digit, cells.length)) record();
    }
  };
  fill(1, 0);
  return { users, present: present.subarray(0, Math.ceil(count / 32)) };
}

/** Arrows whose cells see each other alike have the same fillings. */
function shapeOf(cells: readonly number[]): number {
  let shape = 1;
  for (let a = 1; a < cells.length; a++) {
    for (let b = 0; b < a; b++) shape = shape * 2 + (sees(cells[a]!, cells[b]!) ? 1 : 0);
  }
  return shape;
}

/** Holds only arrows as short as the generator's, which have some thousands of shapes at most. */
const byShape = new Map<number, Fillings>();
const MOST_CELLS_CACHED = 6;

export function fillingsOf(cells: readonly number[]): Fillings {
  if (cells.length > MOST_CELLS_CACHED) return listFillings(cells);
  const shape = shapeOf(cells);
  const fillings = byShape.get(shape) ?? listFillings(cells);
  byShape.set(shape, fillings);
  return fillings;
}
