import { expect, test } from "vitest";
import { difficultyOf, MAX_LEVEL } from "../levels.ts";
import { solve } from "../solve.ts";
import { boardOf, everySolution } from "../testing/brute-force.ts";
import { onda } from "./game.ts";
import { generate } from "./generate.ts";
import { solveByLogic } from "./logic.ts";

const TIERS = {
  easy: { sizes: [5], stones: [2, 3], values: [2, 3, 4], grades: ["forced"] },
  medium: { sizes: [6, 7], stones: [4, 5], values: [2, 3, 4, 5], grades: ["forced"] },
  hard: { sizes: [8], stones: [6, 7], values: [2, 3, 4, 5], grades: ["forced", "look-ahead"] },
  expert: { sizes: [9], stones: [8, 9], values: [2, 3, 4, 5, 6], grades: ["look-ahead"] },
};

const run = (first: number, count: number) =>
  Array.from({ length: count }, (_, i) => ({ level: first + i, ...generate(first + i) }));
const ladder = run(1, 100);
const beyond = [...run(101, 20), ...run(MAX_LEVEL - 19, 20)];

test("every level keeps to its difficulty and has one solution, found without guessing", { timeout: 60_000 }, () => {
  for (const { level, board, solution } of [...ladder, ...beyond]) {
    const tier = TIERS[difficultyOf(level)];
    expect(tier.sizes).toContain(board.size);
    expect(tier.stones).toContain(board.stones.length);
    expect(tier.values).toEqual(expect.arrayContaining(board.stones));
    expect(tier.grades).toContain(solveByLogic(board).grade);
    expect(board).toEqual(boardOf(board.size, solution));
    expect(solve(onda, board)).toEqual({ solutions: 1, solution });
  }
});

test("brute force finds the same one solution", { timeout: 60_000 }, () => {
  for (const { board, solution } of ladder.slice(0, 32)) expect(everySolution(board)).toEqual([solution]);
});

test("levels 1 to 100 are all different", () => {
  expect(new Set(ladder.map(({ board }) => JSON.stringify(board))).size).toBe(100);
});

test("from level 41 on, hard needs look-ahead", () => {
  const hard = [...ladder.slice(40), ...beyond].filter(({ level }) => difficultyOf(level) === "hard");
  expect(new Set(hard.map(({ board }) => solveByLogic(board).grade))).toEqual(new Set(["look-ahead"]));
});
