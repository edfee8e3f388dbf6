import pLimit, { type LimitFunction } from "p-limit";
import { ApiError, busy } from "./api-error.ts";

const RETRY_SECONDS = 5;

interface QueueBounds {
  atOnce: number;
  waiting: number;
}

/** A full queue's 429, for the queues that gave one before there was `busy`, since programs expect it. */
export class TooMany extends ApiError {
  constructor(cause: string) {
    super("too-fast", `The server is busy: ${cause}. Try again shortly.`, { retryAfterSeconds: RETRY_SECONDS });
  }
}

/** Then nothing was done, so whatever allowance was spent on it is due back. */
export function isQueueFull(error: unknown): boolean {
  return error instanceof TooMany || (error instanceof ApiError && error.detail.code === "busy");
}

/** Runs a few jobs at a time, in order. One that finds the queue full is refused at once. */
export class Queue {
  private readonly limit: LimitFunction;

  /** `cause` ends the sentence "The server is busy: …". */
  constructor(
    private readonly bounds: QueueBounds,
    private readonly cause: string,
    private readonly status: 429 | 503 = 503,
  ) {
    this.limit = pLimit(bounds.atOnce);
  }

  /** A job whose `signal` has aborted by its turn is not run. */
  async run<Outcome>(work: () => Promise<Outcome>, signal?: AbortSignal): Promise<Outcome> {
    const { limit, bounds } = this;
    if (limit.activeCount + limit.pendingCount >= bounds.atOnce + bounds.waiting) {
      throw this.status === 429 ? new TooMany(this.cause) : busy(this.cause, RETRY_SECONDS);
    }
    return limit(() => {
      signal?.throwIfAborted();
      return work();
    });
  }
}
