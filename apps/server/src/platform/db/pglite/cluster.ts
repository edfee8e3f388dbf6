import { type Extension, MemoryFS, PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { FIRST_MEMORY_BYTES } from "./program.ts";

export interface Cluster {
  /** PostgreSQL's own folder. If it holds no cluster, one is made. */
  files: string;
  program: WebAssembly.Module;
}

/** Given at each start, so they hold for a folder of any age. */
const SETTINGS = {
  // The system's file cache does the rest, and gives way when memory is short.
  shared_buffers: "16MB",
  maintenance_work_mem: "16MB",
  random_page_cost: "1.1",
  min_wal_size: "32MB",
  max_wal_size: "64MB",
  // Otherwise each checkpoint makes a file for them, and panics if the disk is full.
  max_active_replication_origins: "0",
  // ANALYZE reads 300 rows for each, while everyone waits.
  default_statistics_target: "5",
};

/**
 * PostgreSQL aborts when it cannot write its log, and counts on a restart to recover. PGlite swallows the abort and
 * spins for ever on the next query, so `onPanic` must not return.
 */
function watchForPanic(last: { cause?: string }, onPanic: (cause: string) => never): Extension {
  const printErr = (line: string): void => {
    last.cause = /(?:PANIC|FATAL):\s+(.+)/.exec(line)?.[1] ?? last.cause;
  };
  return {
    name: "watch-for-panic",
    setup: async (_client, options) => ({
      emscriptenOpts: { ...options, printErr, onAbort: () => onPanic(last.cause ?? "it aborted") },
    }),
  };
}

/**
 * The folder, passing for memory. Only there does PGlite make a cluster in place: for a disk it makes one in memory
 * and moves it by way of an archive, which holds several copies at once.
 */
function inPlace(files: string): MemoryFS {
  const disk = new NodeFS(files);
  return Object.assign(new MemoryFS(), { init: disk.init.bind(disk), closeFs: disk.closeFs.bind(disk) });
}

export function startCluster({ files, program }: Cluster, onPanic: (cause: string) => never): Promise<PGlite> {
  const settings = Object.entries(SETTINGS).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  const last: { cause?: string } = {};
  return PGlite.create({
    fs: inPlace(files),
    pgliteWasmModule: program,
    initialMemory: FIRST_MEMORY_BYTES,
    initDbStartParams: ["-c", "shared_buffers=2MB"],
    startParams: [...PGlite.defaultStartParams, ...settings],
    extensions: { watchForPanic: watchForPanic(last, onPanic) },
  }).catch((error: unknown) => {
    // PGlite says only that it failed.
    throw last.cause ? new Error(last.cause) : error;
  });
}
