import type { GameTypes, Move, MoveEvent, Play } from "@dawnboard/engine";
import type { ReadonlySignal } from "@preact/signals";

export interface PlayState<T extends GameTypes = GameTypes> {
  board: T["board"];
  /** The fold of `events`. */
  play: Play<T>;
  /** Every move made so far. Those from index `judged` on are only foreseen, and may lack their verdict. */
  events: readonly MoveEvent<T>[];
  judged: number;
  hint: "ready" | "awaited" | "out-of-reach";
  /** No move is taken: the game has ended, or a hint is awaited. */
  isLocked: boolean;
}

/** One game in progress, wherever it is judged. */
export interface PlaySession<T extends GameTypes = GameTypes> {
  state: ReadonlySignal<PlayState<T>>;
  /** A legal move is in `state` when this returns. Any other gives false and changes nothing. */
  move(move: Move<T>): boolean;
  elapsedMs(): number;
}
