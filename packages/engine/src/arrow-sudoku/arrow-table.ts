import { ALL_DIGITS, lowestBit } from "./digit-set.ts";
import { fillingsOf } from "./fillings.ts";
import { cellsOf, sees, UNIT_BITS, UNITS } from "./grid.ts";
import type { Arrow } from "./types.ts";

/** A slot's entries in a table: one for each digit. */
export const SLOT_SIZE = 9;

/** Which fillings need which digit where. Fillings are bits, 32 to a page. */
interface Pages {
  /** For each page, slot and digit in turn, the fillings that need that digit in that slot. */
  users: Int32Array;
  /** For each page, the fillings that exist. */
  present: Int32Array;
}

/** An arrow made quick to read. Its slots are its own cells, then its `rests`. */
export interface ArrowTable extends Pages {
  cells: number[];
  /** For each unit that holds several of the arrow's cells, the other cells of that unit. */
  rests: number[][];
}

function paginate(fillings: readonly number[][], slotCount: number): Pages {
  const pageCount = Math.ceil(fillings.length / 32);
  const users = new Int32Array(pageCount * slotCount * SLOT_SIZE);
  const present = new Int32Array(pageCount);
  for (let index = 0; index < fillings.length; index++) {
    const page = index >> 5;
    present[page]! |= 1 << index;
    for (let slot = 0; slot < slotCount; slot++) {
      const at = (page * slotCount + slot) * SLOT_SIZE;
      for (let set = fillings[index]![slot]!; set; set &= set - 1) users[at + lowestBit(set)]! |= 1 << index;
    }
  }
  return { users, present };
}

/** Arrows whose cells see each other alike have the same fillings. */
function shapeOf(cells: readonly number[]): number {
  let shape = 1;
  for (let a = 1; a < cells.length; a++) {
    for (let b = 0; b < a; b++) shape = shape * 2 + Number(sees(cells[a]!, cells[b]!));
  }
  return shape;
}

/** Only for arrows as short as the generator's, which bounds it at a few hundred shapes. */
const pagesByShape = new Map<number, Pages>();
const MOST_CELLS_CACHED = 6;

/** Reads an arrow exactly as a player does. */
export function plainTable(arrow: Arrow): ArrowTable {
  const cells = cellsOf(arrow);
  const shape = shapeOf(cells);
  let pages = pagesByShape.get(shape);
  if (!pages) {
    pages = paginate(fillingsOf(cells), cells.length);
    if (cells.length <= MOST_CELLS_CACHED) pagesByShape.set(shape, pages);
  }
  return { cells, rests: [], users: pages.users, present: pages.present };
}

/**
 * Reads deeper, for the search. The rest of a unit must hold just the digits that a filling leaves out of it. So a
 * digit that every filling puts in the unit goes from the rest, and a digit that the rest lacks must be on the arrow.
 */
export function deepTable(arrow: Arrow): ArrowTable {
  const cells = cellsOf(arrow);
  const fillings = fillingsOf(cells);
  const rests: number[][] = [];
  let unitsMet = 0;
  let sharedUnits = 0;
  for (const cell of cells) {
    sharedUnits |= unitsMet & UNIT_BITS[cell]!;
    unitsMet |= UNIT_BITS[cell]!;
  }
  for (; sharedUnits; sharedUnits &= sharedUnits - 1) {
    const unit = lowestBit(sharedUnits);
    rests.push(UNITS[unit]!.filter((cell) => !cells.includes(cell)));
    for (const filling of fillings) filling.push(ALL_DIGITS & ~digitsInUnit(cells, filling, unit));
  }
  const { users, present } = paginate(fillings, cells.length + rests.length);
  return { cells, rests, users, present };
}

function digitsInUnit(cells: readonly number[], filling: readonly number[], unit: number): number {
  let set = 0;
  for (let slot = 0; slot < cells.length; slot++) if (UNIT_BITS[cells[slot]!]! & (1 << unit)) set |= filling[slot]!;
  return set;
}

/** Sets `kept` to the digits, slot by slot, of the fillings that need only digits which are `open`. */
export function keepUsedDigits(table: ArrowTable, open: Int32Array, kept: Int32Array): void {
  const { users, present } = table;
  const slotCount = table.cells.length + table.rests.length;
  for (let slot = 0; slot < slotCount; slot++) kept[slot] = 0;
  for (let page = 0; page < present.length; page++) {
    const first = page * slotCount * SLOT_SIZE;
    let alive = present[page]!;
    for (let slot = 0, at = first; slot < slotCount && alive; slot++, at += SLOT_SIZE) {
      for (let gone = ALL_DIGITS & ~open[slot]!; gone; gone &= gone - 1) alive &= ~users[at + lowestBit(gone)]!;
    }
    for (let slot = 0, at = first; slot < slotCount && alive; slot++, at += SLOT_SIZE) {
      let used = kept[slot]!;
      for (let unsure = open[slot]! & ~used; unsure; unsure &= unsure - 1) {
        if (alive & users[at + lowestBit(unsure)]!) used |= unsure & -unsure;
      }
      kept[slot] = used;
    }
  }
}
