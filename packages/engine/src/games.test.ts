import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { GAME_IDS } from "./game.ts";
import { GAMES } from "./games.ts";
import { levelFromSeed } from "./levels.ts";
import pinned from "./testing/pinned-levels.json";

// A failure here means that released boards have changed. Mend the code, never the hashes.
test.each(GAME_IDS)("the levels of %s are as released", (game) => {
  const hashOf = (level: string) =>
    createHash("sha256")
      .update(JSON.stringify(GAMES[game].generate(Number(level)).board))
      .digest("hex")
      .slice(0, 16);
  const levels = Object.keys(pinned[game]);
  expect(levels.length).toBeGreaterThan(30);
  // Backwards too, since a generator reuses its buffers from one level to the next.
  for (const order of [levels, levels.toReversed()]) {
    expect(Object.fromEntries(order.map((level) => [level, hashOf(level)]))).toEqual(pinned[game]);
  }
});

test("a seed picks the level that it did at release", () => {
  expect(levelFromSeed("dawn", "hard")).toBe(2668303185920990);
});
