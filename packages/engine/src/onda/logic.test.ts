import fc from "fast-check";
import { expect, test } from "vitest";
import { puzzleOf, scattered, smallBoards } from "../testing/boards.ts";
import { everySolution } from "../testing/brute-force.ts";
import { solveByLogic } from "./logic.ts";

test("what logic solves has that solution and no other", () => {
  const grades = new Set<string>();
  const property = fc.property(smallBoards, (board) => {
    const { grade, solution } = solveByLogic(board);
    grades.add(grade);
    if (grade === "beyond") expect(solution).toBeNull();
    else expect(everySolution(board)).toEqual([solution]);
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
  expect(grades).toEqual(new Set(["forced", "look-ahead", "beyond"]));
});

// Turning a board changes the order in which the solver meets everything.
test("a turned board gets the same grade and the same stalls", () => {
  const property = fc.property(fc.nat(), fc.constantFrom(1, Number.POSITIVE_INFINITY), (seed, passes) => {
    const { board, solution } = scattered(String(seed), 7, 7, 2, 5);
    const turned = solution.map(({ cell, value }) => ({ cell: (cell % 7) * 7 + 6 - Math.floor(cell / 7), value }));
    const { grade, stalls } = solveByLogic(board, passes);
    expect(solveByLogic(puzzleOf(7, turned).board, passes)).toMatchObject({ grade, stalls });
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
});

test("a lone stone is forced", () => {
  const { board, solution } = puzzleOf(5, [{ cell: 7, value: 3 }]);
  expect(solveByLogic(board)).toEqual({ grade: "forced", solution, stalls: 0 });
});
