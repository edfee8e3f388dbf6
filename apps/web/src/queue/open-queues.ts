import type { Attempt } from "@dawnboard/protocol";
import { signal } from "@preact/signals";
import { onReturn } from "../shell/on-return.ts";
import { httpTransport } from "./http-transport.ts";
import { MoveQueue } from "./move-queue.ts";
import { outboxes } from "./outbox.ts";

/** The HTTP queues of this tab. They outlive their screens, so leaving a board strands no move. */
export const openQueues = signal<readonly MoveQueue[]>([]);

export function queueFor(attempt: Attempt): MoveQueue {
  const open = openQueues.peek().find((queue) => queue.state.peek().attempt.id === attempt.id);
  open?.offer(attempt);
  if (open) return open;
  const queue = new MoveQueue(attempt, httpTransport(attempt.id), outboxes);
  openQueues.value = [...openQueues.peek(), queue];
  return queue;
}

function uploadAll(): void {
  for (const queue of openQueues.peek()) queue.wake();
  const openIds = openQueues.peek().map((queue) => queue.state.peek().attempt.id);
  for (const { attempt } of outboxes.all()) if (!openIds.includes(attempt.id)) queueFor(attempt);
}

/** Sends what earlier visits left unsent: now, and whenever the network or the player returns. */
export function keepUploading(): void {
  uploadAll();
  onReturn(uploadAll);
}
