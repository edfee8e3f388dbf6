import type { Game, GameTypes, Search } from "./game.ts";
import type { Difficulty } from "./levels.ts";

/** `2` means two or more. `solution` is set only when it is the only one. */
export interface SolutionCount<T extends GameTypes = GameTypes> {
  solutions: 0 | 1 | 2 | "not-proved";
  solution: T["solution"] | null;
}

export function solve<T extends GameTypes>(game: Game<T>, board: T["board"], stepLimit?: number): SolutionCount<T> {
  const { found, isComplete } = game.findSolutions(board, stepLimit);
  if (!isComplete) return { solutions: "not-proved", solution: null };
  if (found.length === 1) return { solutions: 1, solution: found[0] };
  return { solutions: found.length === 0 ? 0 : 2, solution: null };
}

/** What a setter is told of a hand-made board. */
export interface Appraisal<T extends GameTypes = GameTypes> extends Search<T> {
  grade: string;
  difficulty: Difficulty;
}

export function appraise<T extends GameTypes>(game: Game<T>, board: T["board"], stepLimit?: number): Appraisal<T> {
  const search = game.findSolutions(board, stepLimit);
  const isUnique = search.isComplete && search.found.length === 1;
  return { ...search, ...(isUnique ? game.grade(board) : { grade: "beyond", difficulty: "expert" }) };
}
