import { type Play, scorePlay } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import type { GameView } from "../games/game-view.ts";
import { GAME_COVERS } from "../games/registry.ts";
import { type LocalGame, LocalSession } from "../play/local-session.ts";
import { makePuzzle } from "./make-puzzle.ts";
import type { PuzzleOrder } from "./puzzle-worker.ts";
import { bestScores, forgetOldGames, savedGames } from "./saved-games.ts";

export interface OpenPractice {
  game: GameView;
  session: LocalSession;
}

/** Carries on with the game saved under `name`, or else starts the one ordered, with `soFar` already played. */
export async function openPractice(
  name: string,
  order: PuzzleOrder,
  soFar: Omit<LocalGame, "puzzle"> = { events: [], elapsedMs: 0 },
): Promise<OpenPractice> {
  const saved = savedGames.read(name);
  const [game, puzzle] = await Promise.all([GAME_COVERS[order.game].load(), saved?.puzzle ?? makePuzzle(order)]);
  forgetOldGames();

  const keep = (local: LocalGame, play: Play): void => {
    if (play.status === "playing") savedGames.write(name, { ...local, name, savedAt: Date.now() });
    else savedGames.remove(name);
    if (play.status !== "solved") return;
    const { score } = scorePlay(game.rules, puzzle.board, play, local.elapsedMs);
    bestScores.write(name, Math.max(score, bestScores.read(name) ?? 0));
  };
  return { game, session: new LocalSession(GAMES[order.game], saved ?? { puzzle, ...soFar }, keep) };
}
