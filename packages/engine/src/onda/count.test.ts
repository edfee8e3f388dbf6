import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../solve.ts";
import { puzzleOf, scattered, smallBoards } from "../testing/boards.ts";
import { boardOf, everySolution } from "../testing/brute-force.ts";
import { findSolutions } from "./count.ts";
import { onda } from "./game.ts";

test("agrees with brute force", () => {
  const seen = new Set<number>();
  const property = fc.property(smallBoards, (board) => {
    const all = everySolution(board);
    const solutions = Math.min(2, all.length);
    seen.add(solutions);
    expect(solve(onda, board)).toEqual({ solutions, solution: solutions === 1 ? all[0] : null });
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(seen).toEqual(new Set([0, 1, 2]));
});

test("a short step limit gives the true answer or none", () => {
  const property = fc.property(smallBoards, fc.integer({ min: 1, max: 30 }), (board, stepLimit) => {
    expect(solve(onda, board, stepLimit)).toBeOneOf([solve(onda, board), { solutions: "not-proved", solution: null }]);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test("equal stones swapped are one solution", () => {
  const { board, solution } = puzzleOf(5, [
    { cell: 6, value: 3 },
    { cell: 8, value: 3 },
  ]);
  expect(solve(onda, board)).toEqual({ solutions: 1, solution });
});

test("waves that cover the board can trade diagonals, and both ways are found", () => {
  const onDiagonal = (cells: number[]) => cells.map((cell) => ({ cell, value: 7 }));
  const { found } = findSolutions(boardOf(3, onDiagonal([0, 8])));
  expect(found).toHaveLength(2);
  expect(found).toEqual(expect.arrayContaining([onDiagonal([0, 8]), onDiagonal([2, 6])]));
});

test.each([
  ["a dry board", { size: 3, targets: Array(9).fill(0), stones: [1] }],
  ["two stones on one cell", { size: 3, targets: [2, 0, 0, 0, 0, 0, 0, 0, 0], stones: [1, 1] }],
  ["more stones than cells", { size: 3, targets: Array(9).fill(1), stones: Array(10).fill(1) }],
  ["a target out of reach", { size: 3, targets: Array(9).fill(Number.MAX_SAFE_INTEGER), stones: [9] }],
])("%s has no solution", (_name, board) => {
  expect(solve(onda, board)).toEqual({ solutions: 0, solution: null });
});

test("proves the largest hand-made board within the default steps, and not within a few", { timeout: 60_000 }, () => {
  const { board, solution } = scattered("largest", 12, 16, 1, 9);
  expect(solve(onda, board)).toEqual({ solutions: 1, solution });
  expect(solve(onda, board, 10)).toEqual({ solutions: "not-proved", solution: null });
  expect(solve(onda, { ...board, targets: board.targets.with(70, board.targets[70]! + 1) }).solutions).toBe(0);
});
