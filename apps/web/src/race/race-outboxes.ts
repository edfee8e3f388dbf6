import { RACE_LIMITS } from "@dawnboard/protocol";
import { serverClock } from "../clock/server-clock.ts";
import { isOutbox, type Outbox } from "../queue/outbox.ts";
import { shelf } from "../storage/shelf.ts";

/** Apart from the challenges' outboxes, which any screen would upload and link to a challenge. */
export const raceOutboxes = shelf<Outbox>("race-outbox", isOutbox);

/** Drops the unsent moves of races that must be over by now. */
export function forgetOldRaces(): void {
  const oldest = serverClock.now() - RACE_LIMITS.minutes.max * 60_000;
  for (const { attempt } of raceOutboxes.all()) {
    if (Date.parse(attempt.startedAt) < oldest) raceOutboxes.remove(attempt.id);
  }
}
