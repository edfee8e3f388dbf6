import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { ENGINE_THREAD_FILE } from "./settings.ts";

/** Left to itself, a busy thread lets its nursery grow to 48 MiB. */
const resourceLimits = { maxYoungGenerationSizeMb: 6 };

/** `built` is its file in a build, which lies beside the engine's. */
export function startThread(source: URL, built: string, workerData?: unknown): Worker {
  if (!ENGINE_THREAD_FILE.endsWith(".ts"))
    return new Worker(join(dirname(ENGINE_THREAD_FILE), built), { resourceLimits, workerData });
  // Run from source, a thread does not inherit the loader that reads TypeScript.
  const file = JSON.stringify(source.href);
  return new Worker(`import("tsx/esm/api").then((tsx) => tsx.tsImport(${file}, ${file}))`, { eval: true, workerData });
}
