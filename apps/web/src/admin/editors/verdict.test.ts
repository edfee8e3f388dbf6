import type { Game } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import { expect, test } from "vitest";
import { BLANK_GRID, traced } from "./arrow-draft.ts";
import { resized } from "./onda-draft.ts";
import { verdictOn } from "./verdict.ts";

const sudoku = GAMES["arrow-sudoku"];

test("a search that runs out of steps proves nothing", () => {
  const hurried: Game = { ...sudoku, findSolutions: (board) => sudoku.findSolutions(board, 1) };
  expect(verdictOn(hurried, BLANK_GRID).kind).toBe("not-proved");
  expect(verdictOn(sudoku, BLANK_GRID).kind).toBe("several");
});

test("the pen goes back over its path, and never jumps, loops or passes the longest path", () => {
  expect([1, 2, 1].reduce(traced, [0])).toEqual([0, 1]);
  expect(traced([8], 9)).toEqual([8]);
  expect(traced([0, 1, 10], 0)).toEqual([0, 1, 10]);
  expect([1, 2, 3, 4, 5, 6, 7, 8, 17].reduce(traced, [0])).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
});

test("a smaller pond keeps its stones in their rows and columns, and drops those outside", () => {
  const stones = [5, 7, 12].map((cell) => ({ cell, value: 2 }));
  expect(resized({ size: 4, stones }, 3)).toEqual({ size: 3, stones: [{ cell: 4, value: 2 }] });
});
