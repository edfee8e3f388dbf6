const RETRY_MS = { first: 500, longest: 8000 };
export const PING_EVERY_MS = 10_000;
/** A socket that takes longer to open, or to answer a ping, is given up for dead. */
export const PATIENCE_MS = 8000;

/** The wait before the next socket. The jitter keeps a classroom from coming back in step. */
export function retryDelayMs(earlierFailures: number, retryAfterMs = 0): number {
  const backOff = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** earlierFailures);
  const jitter = Math.random();
  return Math.max(backOff * (1 - jitter / 2), retryAfterMs * (2 - jitter));
}
