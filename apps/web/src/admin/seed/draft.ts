import type { Difficulty, GameId } from "@dawnboard/engine";
import type { BoardSource } from "@dawnboard/protocol";

export type Way = "phrase" | "level" | "board" | "import";

/** All that was typed, for every way, so that looking at another way loses nothing. */
export interface Draft {
  game: GameId;
  way: Way;
  difficulty: Difficulty;
  phrase: string;
  level: string;
  /** Null until the editor's board is sound. */
  board: unknown;
  import: string;
  title: string;
  setter: string;
  /** As a `datetime-local` field gives them. */
  opensAt: string;
  closesAt: string;
}

export interface DraftProps {
  draft: Draft;
  onChange(change: Partial<Draft>): void;
}

export function newDraft(game: GameId): Draft {
  const blanks = { phrase: "", level: "", import: "", title: "", setter: "", opensAt: "", closesAt: "" };
  return { game, way: "phrase", difficulty: "medium", board: null, ...blanks };
}

export function waysOf(game: GameId): Way[] {
  return game === "arrow-sudoku" ? ["phrase", "level", "board", "import"] : ["phrase", "level", "board"];
}

export function sourceOf(draft: Draft): BoardSource {
  switch (draft.way) {
    case "phrase":
      return { difficulty: draft.difficulty, seed: draft.phrase.trim() || undefined };
    case "level":
      return { level: Number(draft.level) };
    case "board":
      return { board: draft.board };
    case "import":
      return { import: draft.import.trim() };
  }
}
