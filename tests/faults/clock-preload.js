// Loaded into a server before its own code, so that a round can skip time instead of waiting it out.
import { openSync, readSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const SHORTEST_FOLLOWER_MS = 1000;
const LOOK_MS = 50;

if (isMainThread) {
  const file = openSync(process.env.SKIPPED_TIME_FILE);
  const skipped = new Float64Array(1);
  const { now } = Date;
  // Read each time, so that all instances skip at the same instant.
  Date.now = () => {
    readSync(file, skipped, 0, skipped.byteLength, 0);
    return now() + skipped[0];
  };

  // A job whose turn was skipped runs at once. Timeouts keep to real time.
  const every = globalThis.setInterval;
  globalThis.setInterval = (job, pauseMs, ...args) => {
    if (!(pauseMs >= SHORTEST_FOLLOWER_MS)) return every(job, pauseMs, ...args);
    let lastTurn = Date.now();
    return every(() => {
      if (Date.now() - lastTurn < pauseMs) return;
      lastTurn = Date.now();
      job(...args);
    }, LOOK_MS);
  };
}
