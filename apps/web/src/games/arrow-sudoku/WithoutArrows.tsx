import type { VNode } from "preact";
import { askWorker } from "../../practice/ask-worker.ts";
import { useLoad } from "../../ui/use-load.ts";
import type { CountOrder } from "./count-worker.ts";
import { arrowText } from "./text.ts";

const MOST_COUNTED = 100_000;

function count(order: CountOrder): Promise<number> {
  return askWorker(new Worker(new URL("./count-worker.ts", import.meta.url), { type: "module" }), order);
}

/** How much the arrows matter. The solver stays in the worker, which ranked play never starts. */
export function WithoutArrows({ givens }: { givens: string }): VNode {
  const text = arrowText().withoutArrows;
  const load = useLoad(() => count({ givens, most: MOST_COUNTED }));
  return (
    <p class="note" role="status">
      {load.phase === "ready" ? text.found(load.value, load.value === MOST_COUNTED) : text[load.phase]}
    </p>
  );
}
