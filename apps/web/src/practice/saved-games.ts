import type { GameId } from "@dawnboard/engine";
import type { LocalGame } from "../play/local-session.ts";
import { shelf } from "../storage/shelf.ts";

interface SavedGame extends LocalGame {
  name: string;
  savedAt: number;
}

/** Storage is small, and unsent ranked moves must always find room in it. */
const KEPT_GAMES = 40;

/** Unfinished practice, by name. */
export const savedGames = shelf<SavedGame>(
  "practice",
  ({ puzzle, events, elapsedMs }) => Boolean(puzzle.board) && Array.isArray(events) && Number.isFinite(elapsedMs),
);

export const bestScores = shelf<number>("best", Number.isInteger);

/** The level last opened, by game. */
export const lastLevels = shelf<number>("last-level", Number.isSafeInteger);

export function levelName(game: GameId, level: number): string {
  return `${game}:${level}`;
}

export function forgetOldGames(): void {
  const newestFirst = savedGames.all().sort((a, b) => b.savedAt - a.savedAt);
  for (const { name } of newestFirst.slice(KEPT_GAMES)) savedGames.remove(name);
}
