import { createHash } from "node:crypto";

/** A whole number from `min` to `max`. */
export type Dice = (min: number, max: number) => number;

/** Each player gets dice of their own, so that the order in which they run changes nobody's moves. */
export function diceFor(seed: string): Dice {
  let rolls = 0;
  return (min, max) =>
    min + (createHash("sha256").update(`${seed} ${rolls++}`).digest().readUInt32BE() % (max - min + 1));
}

export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  return items[dice(0, items.length - 1)] as Item;
}
