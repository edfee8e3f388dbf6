import { afterAll, expect, test, vi } from "vitest";
import { serverClock } from "../clock/server-clock.ts";

vi.stubGlobal("navigator", { languages: ["en"] });
afterAll(() => vi.unstubAllGlobals());

test("a date names its year only when the server is in another", async () => {
  const { formatDate } = await import("./format.ts");
  serverClock.observe(Date.parse("2030-01-09T12:00:00Z"), 0);
  expect(formatDate("2030-01-01")).toBe("Tuesday, January 1");
  expect(formatDate("2029-12-31")).toBe("Monday, December 31, 2029");
});
