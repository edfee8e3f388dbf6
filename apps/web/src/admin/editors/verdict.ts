import { appraise, type Difficulty, type Game, type GameTypes } from "@dawnboard/engine";

export type Verdict<T extends GameTypes = GameTypes> =
  | { kind: "blank" | "checking" | "failed" | "none" | "not-proved" | "filled" }
  | { kind: "fault"; fault: string }
  | { kind: "one"; board: T["board"]; grade: string; difficulty: Difficulty }
  | { kind: "several"; solutions: [T["solution"], T["solution"]] };

/** What the setter is told of a draft. It can take seconds, so the page asks a worker. */
export function verdictOn(game: Game, draft: unknown): Verdict {
  const read = game.readBoard(draft);
  if ("fault" in read) return { kind: "fault", fault: read.fault };
  const { board } = read;
  const { found, isComplete, grade, difficulty } = appraise(game, board);
  if (found.length > 1) return { kind: "several", solutions: [found[0], found[1]] };
  if (!isComplete) return { kind: "not-proved" };
  if (found.length === 0) return { kind: "none" };
  return game.isSolved(board, game.start(board)) ? { kind: "filled" } : { kind: "one", board, grade, difficulty };
}
