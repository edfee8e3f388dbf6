// Loaded into a server before its own code, so that a round can skip time and follow the packing. See controls.ts.
import { openSync, readSync, writeSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { isMainThread } from "node:worker_threads";
import zlib from "node:zlib";

const SHORTEST_FOLLOWER_MS = 1000;
const LOOK_MS = 50;
const NEVER_MS = 2 ** 30;

function followClock(file) {
  const dials = new Float64Array(2);
  const read = () => {
    readSync(file, dials, 0, dials.byteLength, 0);
    return { skippedMs: dials[0], heldPauseMs: dials[1] };
  };
  const { now } = Date;
  // Read each time, so that all instances skip at the same instant.
  Date.now = () => now() + read().skippedMs;

  // A job whose turn was skipped runs at once. Timeouts keep to real time.
  const { setInterval: every, clearInterval: clear } = globalThis;
  const followers = new Map();
  globalThis.setInterval = (job, pauseMs, ...args) => {
    if (!(pauseMs >= SHORTEST_FOLLOWER_MS)) return every(job, pauseMs, ...args);
    const handle = every(() => {}, NEVER_MS);
    followers.set(handle, { run: () => job(...args), pauseMs, lastTurn: Date.now() });
    return handle;
  };
  globalThis.clearInterval = (handle) => {
    followers.delete(handle);
    clear(handle);
  };
  every(() => {
    const [at, { heldPauseMs }] = [Date.now(), read()];
    for (const follower of followers.values()) {
      if (at - follower.lastTurn < follower.pauseMs || follower.pauseMs === heldPauseMs) continue;
      follower.lastTurn = at;
      follower.run();
    }
  }, LOOK_MS).unref();
}

/** Adds a byte to the file for each log that is compressed. In a round, nothing else calls this function. */
function countPacking(file) {
  const { deflateSync } = zlib;
  zlib.deflateSync = (...args) => {
    try {
      writeSync(file, ".");
    } catch {
      // One fault refuses every write.
    }
    return deflateSync(...args);
  };
  syncBuiltinESMExports();
}

if (isMainThread) {
  if (process.env.CONTROLS_SHORT_LIVED) setFlagsFromString("--no-opt");
  followClock(openSync(join(process.env.CONTROLS_DIR, "clock")));
  countPacking(openSync(join(process.env.CONTROLS_DIR, "packed"), "a"));
}
