import { expect, test } from "vitest";
import { failure, isDatabaseAway } from "./errors.ts";

test.each([
  ["53100", 'could not extend file "base/5/16384": No space left on device', true],
  ["XX000", 'could not extend file "base/5/16384": File too large', true],
  ["58030", 'could not write block 3 in file "base/5/16384": Input/output error', true],
  ["XX000", "cache lookup failed for type 0", false],
])("whether %s, %s, is an outage", (code, message, isAway) => {
  expect(isDatabaseAway(failure(code, message))).toBe(isAway);
});
