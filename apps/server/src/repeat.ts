import type { Logger } from "pino";
import { describeFailure } from "./db/failures.ts";

/** Runs a job again and again, never twice at once. Gives a function that stops it and waits for the last run. */
export function repeat(
  name: string,
  pauseMs: number,
  job: (isWanted: () => boolean) => Promise<unknown>,
  logger: Logger,
): () => Promise<void> {
  let running: Promise<unknown> | null = null;
  let isStopped = false;
  const timer = setInterval(() => {
    running ??= job(() => !isStopped)
      .catch((error: unknown) => logger.warn({ job: name, cause: describeFailure(error) }, "a background job failed"))
      .finally(() => {
        running = null;
      });
  }, pauseMs);
  return async () => {
    isStopped = true;
    clearInterval(timer);
    await running;
  };
}
