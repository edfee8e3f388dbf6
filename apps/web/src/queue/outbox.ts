import type { Move } from "@dawnboard/engine";
import type { Attempt } from "@dawnboard/protocol";
import { shelf } from "../storage/shelf.ts";

/** An attempt as the server last confirmed it, and the moves made since. */
export interface Outbox {
  attempt: Attempt;
  pending: Move[];
}

export function logLength({ attempt, pending }: Outbox): number {
  return attempt.events.length + pending.length;
}

export function isOutbox({ attempt, pending }: Outbox): boolean {
  return typeof attempt.id === "string" && Array.isArray(attempt.events) && Array.isArray(pending);
}

/** By attempt id, and only while moves are waiting. Every tab shares them. */
export const outboxes = shelf<Outbox>("outbox", isOutbox);
