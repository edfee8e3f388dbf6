import type { MoveEvent } from "@dawnboard/engine";
import type { Replay } from "@dawnboard/protocol";

export interface TimedBatch {
  /** From the start of the attempt, on the server's clock. */
  arrivedMs: number;
  events: MoveEvent[];
}

/**
 * When to show each event. The client's `t` is believed only between the arrivals of its own batch and the one before,
 * and events without one are spread evenly. The log's last event is shown as it arrived, which is what was scored.
 */
export function pace(batches: readonly TimedBatch[]): Replay["steps"] {
  const steps: Replay["steps"] = [];
  let atMs = 0;
  for (const { arrivedMs, events } of batches) {
    const latest = Math.max(atMs, arrivedMs);
    for (const [nth, { t, ...event }] of events.entries()) {
      const wanted = t ?? atMs + (latest - atMs) / (events.length - nth);
      atMs = Math.round(Math.min(latest, Math.max(atMs, wanted)));
      steps.push({ atMs, event });
    }
    atMs = latest;
  }
  const last = steps.at(-1);
  if (last) last.atMs = atMs;
  return steps;
}
