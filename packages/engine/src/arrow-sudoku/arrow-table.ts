import { ALL_DIGITS, lowestBit } from "./digit-set.ts";
import { type Fillings, fillingsOf, SLOT_SIZE } from "./fillings.ts";
import { cellsOf, UNIT_BITS, UNITS } from "./grid.ts";
import type { Arrow } from "./types.ts";

/** An arrow made quick to read. Its slots are its own cells, then its `rests`. */
export interface ArrowTable extends Fillings {
  cells: number[];
  /** For each unit that holds several of the arrow's cells, the other cells of that unit. */
  rests: number[][];
}

/** Reads an arrow exactly as a player does. */
export function plainTable(arrow: Arrow): ArrowTable {
  const cells = cellsOf(arrow);
  const { users, present } = fillingsOf(cells);
  return { cells, rests: [], users, present };
}

function unitsShared(cells: readonly number[]): number[] {
  let met = 0;
  let shared = 0;
  for (const cell of cells) {
    shared |= met & UNIT_BITS[cell]!;
    met |= UNIT_BITS[cell]!;
  }
  const units: number[] = [];
  for (; shared; shared &= shared - 1) units.push(lowestBit(shared));
  return units;
}

/** Writes a slot at `at` whose users of a digit are the fillings of one page that leave that digit out of a unit. */
function writeRest(users: Int32Array, at: number, first: number, cells: readonly number[], unit: number): void {
  users.fill(-1, at, at + SLOT_SIZE);
  for (let slot = 0; slot < cells.length; slot++) {
    if (!(UNIT_BITS[cells[slot]!]! & (1 << unit))) continue;
    for (let digit = 0; digit < SLOT_SIZE; digit++) users[at + digit]! &= ~users[first + slot * SLOT_SIZE + digit]!;
  }
}

/**
 * Reads deeper, for the search. The rest of a unit must hold just the digits that a filling leaves out of it. So a
 * digit that every filling puts in the unit goes from the rest, and a digit that the rest lacks must be on the arrow.
 */
export function deepTable(arrow: Arrow): ArrowTable {
  const { cells, users: plainUsers, present } = plainTable(arrow);
  const units = unitsShared(cells);
  const plainSize = cells.length * SLOT_SIZE;
  const pageSize = plainSize + units.length * SLOT_SIZE;
  const users = new Int32Array(present.length * pageSize);
  for (let page = 0, first = 0; page < present.length; page++, first += pageSize) {
    users.set(plainUsers.subarray(page * plainSize, (page + 1) * plainSize), first);
    for (let rest = 0; rest < units.length; rest++) {
      writeRest(users, first + plainSize + rest * SLOT_SIZE, first, cells, units[rest]!);
    }
  }
  const rests: number[][] = [];
  for (const unit of units) rests.push(UNITS[unit]!.filter((cell) => !cells.includes(cell)));
  return { cells, rests, users, present };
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
