import { expect, test, vi } from "vitest";
import { resuming } from "./reuse.ts";

test("a fold resumes while its log grows, and starts again when the log is cut or replaced", () => {
  const fold = vi.fn((events: readonly string[], from = "") => from + events.join(""));
  const foldLog = resuming<string, string>(fold);
  const logs = ["ab", "abc", "abc", "a", "xyz"];
  expect(logs.map((log) => foldLog([...log]))).toEqual(logs);
  expect(fold.mock.calls.map(([events]) => events.join(""))).toEqual(["ab", "c", "", "a", "xyz"]);
});
