import fc from "fast-check";
import { expect, test } from "vitest";
import { readBoard } from "./read-board.ts";

const board = { size: 3, targets: [2, 1, 0, 1, 0, 0, 0, 0, 1], stones: [1, 2] };

test("sorts the hand and drops unknown fields, leaving its input alone", () => {
  const input = { ...board, stones: [2, 1], solution: [] };
  expect(readBoard(input)).toEqual({ board });
  expect(input.stones).toEqual([2, 1]);
});

test("takes the largest board, possible or not", () => {
  const largest = { size: 12, targets: Array(144).fill(500), stones: Array(16).fill(9) };
  expect(readBoard(largest)).toEqual({ board: largest });
});

test.each([
  [null, "a board must be an object with size, targets and stones, not null"],
  [[board], "not a list"],
  [{}, "size is missing"],
  [{ ...board, size: 2 }, "size must be a whole number from 3 to 12, not 2"],
  [{ ...board, size: 13 }, "not 13"],
  [{ ...board, size: "3" }, 'not "3"'],
  [{ ...board, size: 4 }, "a board of size 4 has 16 targets, not 9"],
  [{ ...board, targets: "0".repeat(999) }, 'targets must be a list of numbers, not "00000000000000000000…"'],
  [{ ...board, targets: board.targets.with(4, -1) }, "targets[4] must be a whole number, 0 or more, not -1"],
  [{ ...board, targets: board.targets.with(4, 0.5) }, "not 0.5"],
  [{ ...board, stones: [] }, "a board has 1 to 16 stones, not 0"],
  [{ ...board, stones: Array(17).fill(1) }, "not 17"],
  [{ ...board, stones: [0] }, "stones[0] must be a whole number from 1 to 9, not 0"],
  [{ ...board, stones: [1, 10] }, "stones[1]"],
])("names fault %#", (input, fault) => {
  expect(readBoard(input)).toEqual({ fault: expect.stringContaining(fault) });
});

test("any JSON in any field gets an answer, not an exception", () => {
  const property = fc.property(fc.constantFrom("size", "targets", "stones"), fc.jsonValue(), (name, value) => {
    expect(Object.keys(readBoard({ ...board, [name]: value }))).toBeOneOf([["board"], ["fault"]]);
  });
  fc.assert(property, { seed: 6 });
});
