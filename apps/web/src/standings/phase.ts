import type { Challenge } from "@dawnboard/protocol";
import { serverClock } from "../clock/server-clock.ts";

/** Too late to start a ranked attempt. */
export function isClosed({ closesAt }: Challenge): boolean {
  return serverClock.now() >= Date.parse(closesAt);
}

export function isFinal({ finalAt }: Challenge): boolean {
  return serverClock.now() >= Date.parse(finalAt);
}
