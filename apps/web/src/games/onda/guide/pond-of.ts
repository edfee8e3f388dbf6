import type { Puzzle } from "@dawnboard/engine";
import { field, type OndaTypes, type Stone } from "@dawnboard/engine/onda";

const SIZE = 5;

/** The small board that these stones solve. */
export function pondOf(...solution: Stone[]): Puzzle<OndaTypes> {
  const stones = solution.map(({ value }) => value).sort((a, b) => a - b);
  return { board: { size: SIZE, targets: field(SIZE, solution), stones }, solution };
}
