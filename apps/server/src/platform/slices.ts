// A long job goes in short slices, of the event loop and of the database, so that players are answered in between.
import { setImmediate } from "node:timers/promises";

/** A request needs a turn of the loop for each of its statements, and may wait this long for each. */
const SLICE_MS = 2;

/** For a loop whose body computes. It lets the event loop turn whenever a slice is used up. */
export async function* inSlices<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let began = performance.now();
  for (const item of items) {
    if (performance.now() - began > SLICE_MS) {
      await setImmediate();
      began = performance.now();
    }
    yield item;
  }
}

/** For a loop whose body runs a statement. */
export function inBatches<Item>(items: readonly Item[], size: number): AsyncGenerator<Item[]> {
  const count = Math.ceil(items.length / size);
  return inSlices(Array.from({ length: count }, (_, nth) => items.slice(nth * size, (nth + 1) * size)));
}
