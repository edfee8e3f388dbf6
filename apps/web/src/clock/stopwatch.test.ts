import { expect, test } from "vitest";
import { Stopwatch } from "./stopwatch.ts";

test("it adds to the saved time only while it runs", () => {
  let now = 0;
  const stopwatch = new Stopwatch(7000, () => now);
  for (const [isRunning, ms] of [
    [false, 1],
    [true, 20],
    [true, 300],
    [false, 4000],
  ] as const) {
    stopwatch.setRunning(isRunning);
    now += ms;
  }
  expect(stopwatch.elapsedMs()).toBe(7320);
});
