import { expect, test } from "vitest";
import { Random } from "./random.ts";

const draws = (seed: string, count = 4) => {
  const random = new Random(seed);
  return Array.from({ length: count }, () => random.word());
};

test("a seed always gives the same stream", () => {
  expect(draws("dawn", 50)).toEqual(draws("dawn", 50));
});

test("each bit of a level gives another stream", () => {
  const levels = Array.from({ length: 53 }, (_, bit) => Number.MAX_SAFE_INTEGER - 2 ** bit);
  expect(new Set(levels.map((level) => String(draws(`onda:${level}`)))).size).toBe(53);
});

test("seeds that differ only in order, length or accent give other streams", () => {
  const seeds = ["", "\0", "\0\0", "ab", "ba", "e", "é", "🌊"];
  expect(new Set(seeds.map((seed) => String(draws(seed)))).size).toBe(seeds.length);
});

test("between covers both ends evenly and nothing else", () => {
  const random = new Random("dice");
  const rolls = Array.from({ length: 6000 }, () => random.between(1, 6));
  expect(new Set(rolls)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  for (let face = 1; face <= 6; face++) {
    expect(Math.abs(rolls.filter((roll) => roll === face).length - 1000)).toBeLessThan(120);
  }
});

test("shuffle reaches every order, and pick every item", () => {
  const random = new Random("cards");
  const orders = Array.from({ length: 200 }, () => random.shuffle([1, 2, 3]).join(""));
  expect(new Set(orders)).toEqual(new Set(["123", "132", "213", "231", "312", "321"]));
  expect(new Set(Array.from({ length: 50 }, () => random.pick("abc")))).toEqual(new Set("abc"));
});
