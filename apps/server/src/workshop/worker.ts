import { parentPort } from "node:worker_threads";
import { type Appraisal, appraise, difficultyOf, type GameId } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";

/** A level to generate, or a well-formed board to prove and grade. */
export type Order = { game: GameId; level: number } | { game: GameId; board: unknown };

export interface Product extends Omit<Appraisal, "grade"> {
  board: unknown;
}

function fill(order: Order): Product {
  const game = GAMES[order.game];
  if ("board" in order) return { board: order.board, ...appraise(game, order.board) };
  const { board, solution } = game.generate(order.level);
  return { board, found: [solution], isComplete: true, difficulty: difficultyOf(order.level) };
}

parentPort?.on("message", (order: Order) => parentPort?.postMessage(fill(order)));
