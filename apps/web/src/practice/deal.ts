import { type Difficulty, type GameId, levelFromSeed } from "@dawnboard/engine";

/** The address of a random level. Nothing rides on its being unguessable. */
export function dealtPath(game: GameId, difficulty: Difficulty): string {
  return `/practice/${game}/${levelFromSeed(String(Math.random()), difficulty)}`;
}
