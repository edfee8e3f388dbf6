import type { Puzzle } from "@dawnboard/engine";
import type { PuzzleOrder } from "./puzzle-worker.ts";

/** Off the main thread, since a hard board can take many frames. */
export function makePuzzle(order: PuzzleOrder): Promise<Puzzle> {
  const worker = new Worker(new URL("./puzzle-worker.ts", import.meta.url), { type: "module" });
  return new Promise<Puzzle>((resolve, reject) => {
    worker.onmessage = (event: MessageEvent<Puzzle>): void => resolve(event.data);
    worker.onerror = (event): void => reject(new Error(event.message));
    worker.postMessage(order);
  }).finally(() => worker.terminate());
}
