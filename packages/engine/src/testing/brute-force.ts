// An oracle for the solvers. It imports nothing from them, and is slow so that it can be plainly right.
import type { OndaBoard, Stone } from "../onda/types.ts";

export function splash(size: number, { cell, value }: Stone, onto: number): number {
  const rows = Math.abs(Math.trunc(cell / size) - Math.trunc(onto / size));
  const columns = Math.abs((cell % size) - (onto % size));
  return rows + columns < value ? value - rows - columns : 0;
}

export function boardOf(size: number, stones: Stone[]): OndaBoard {
  const targets = Array.from({ length: size * size }, (_, cell) =>
    stones.reduce((sum, stone) => sum + splash(size, stone, cell), 0),
  );
  return { size, targets, stones: stones.map(({ value }) => value).sort((a, b) => a - b) };
}

/** Every solution, each in cell order. */
export function everySolution({ size, targets, stones }: OndaBoard): Stone[][] {
  const solutions: Stone[][] = [];
  function extend(placed: Stone[], left: number[]): void {
    if (left.some((need) => need < 0)) return;
    const value = stones[stones.length - 1 - placed.length];
    if (value === undefined) {
      if (left.every((need) => need === 0)) solutions.push(placed.toSorted((a, b) => a.cell - b.cell));
      return;
    }
    const last = placed.at(-1);
    for (let cell = last?.value === value ? last.cell + 1 : 0; cell < left.length; cell++) {
      if (placed.some((stone) => stone.cell === cell)) continue;
      const stone = { cell, value };
      extend(
        [...placed, stone],
        left.map((need, onto) => need - splash(size, stone, onto)),
      );
    }
  }
  extend([], targets);
  return solutions;
}
