import type { Puzzle } from "@dawnboard/engine";
import { askWorker } from "./ask-worker.ts";
import type { PuzzleOrder } from "./puzzle-worker.ts";

/** Off the main thread, since a hard board can take many frames. */
export function makePuzzle(order: PuzzleOrder): Promise<Puzzle> {
  return askWorker(new Worker(new URL("./puzzle-worker.ts", import.meta.url), { type: "module" }), order);
}
