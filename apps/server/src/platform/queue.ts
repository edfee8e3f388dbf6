import pLimit, { type LimitFunction } from "p-limit";
import { ApiError, busy } from "./http/api-error.ts";

export interface QueueBounds {
  atOnce: number;
  waiting: number;
}

/** Then nothing was done, so whatever allowance was spent on it is due back. */
export function isBusy(error: unknown): boolean {
  return error instanceof ApiError && error.detail.code === "busy";
}

/** Runs a few jobs at a time, in order. One that finds the queue full is refused with `busy`. */
export class Queue {
  private readonly limit: LimitFunction;

  /** `cause` ends the sentence "The server is busy: …". */
  constructor(
    private readonly bounds: QueueBounds,
    private readonly cause: string,
  ) {
    this.limit = pLimit(bounds.atOnce);
  }

  /** A job whose `signal` has aborted by its turn is not run. */
  async run<Outcome>(work: () => Promise<Outcome>, signal?: AbortSignal): Promise<Outcome> {
    const { limit, bounds } = this;
    if (limit.activeCount + limit.pendingCount >= bounds.atOnce + bounds.waiting) throw busy(this.cause, 5);
    return limit(() => {
      signal?.throwIfAborted();
      return work();
    });
  }
}
