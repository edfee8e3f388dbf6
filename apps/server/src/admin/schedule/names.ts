import type { Difficulty, GameId } from "@dawnboard/engine";
import type { ScheduleColumn } from "@dawnboard/protocol";

const LONGEST_NAME = 60;

export function withoutAccents(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Looks a name up whatever its case, accents, spaces and punctuation. */
function finder<Id extends string>(names: Record<Id, string>): (text: string) => Id | undefined {
  const entries = Object.entries(names) as [Id, string][];
  const ids = new Map(entries.flatMap(([id, spellings]) => spellings.split(" ").map((name) => [name, id] as const)));
  return (text) => (text.length > LONGEST_NAME ? undefined : ids.get(withoutAccents(text).replace(/[^\p{L}\d]/gu, "")));
}

export const columnNamed = finder<ScheduleColumn>({
  date: "date day jour",
  game: "game jeu",
  difficulty: "difficulty difficulte",
  level: "level niveau",
  seed: "seed phrase seedphrase graine",
  title: "title titre",
  setter: "setter author auteur autrice createur creatrice",
  link: "link url lien",
});

export const gameNamed = finder<GameId>({
  onda: "onda",
  "arrow-sudoku": "arrowsudoku arrow sudoku sudokufleche sudokufleches sudokuafleches",
});

export const difficultyNamed = finder<Difficulty>({
  easy: "easy facile",
  medium: "medium moyen moyenne",
  hard: "hard difficile",
  expert: "expert experte",
});
