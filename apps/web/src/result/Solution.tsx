import "./result.css";
import type { Puzzle } from "@dawnboard/engine";
import type { VNode } from "preact";
import type { GameView } from "../games/game-view.ts";
import { resultText } from "./text.ts";

export function Solution({ game, puzzle: { board, solution } }: { game: GameView; puzzle: Puzzle }): VNode {
  return (
    <section class="card solution">
      <h2>{resultText().solution}</h2>
      <game.Diagram board={board} position={game.solvedPosition(board, solution)} />
    </section>
  );
}
