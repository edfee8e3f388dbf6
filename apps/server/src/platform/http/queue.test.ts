import { expect, test } from "vitest";
import { isQueueFull, Queue } from "./queue.ts";

test.each([
  [503, "busy"],
  [429, "too-fast"],
] as const)("a full queue refuses at once with %i, and skips a job that was given up", async (status, code) => {
  const queue = new Queue({ atOnce: 1, waiting: 2 }, "too many are waiting", status);
  const ran: string[] = [];
  const run = (name: string, signal?: AbortSignal) => queue.run(async () => void ran.push(name), signal);
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const leaving = new AbortController();
  const taken = Promise.allSettled([queue.run(() => held), run("left", leaving.signal), run("stayed")]);

  const refusal = await run("refused").catch((error: unknown) => error);
  expect(refusal).toMatchObject({ status, detail: { code }, retryAfterSeconds: 5 });
  expect(isQueueFull(refusal)).toBe(true);

  leaving.abort();
  release();
  expect((await taken).map((job) => job.status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  await run("later");
  expect(ran).toEqual(["stayed", "later"]);
});
