import type { Difficulty, GameTypes, Move, MoveEvent, Play, Rules } from "@dawnboard/engine";
import type { VNode } from "preact";
import type { Coach } from "./explanation.ts";
import type { Advice, Guide } from "./guide.ts";

export interface PlayState<T extends GameTypes = GameTypes> {
  /** Tells this game from every other on the device. One that is not kept has none. */
  name?: string;
  board: T["board"];
  /** The fold of `events`. */
  play: Play<T>;
  /** Every move made so far. Those from index `judged` on are only foreseen, and may lack their verdict. */
  events: readonly MoveEvent<T>[];
  judged: number;
  /** While it is `held`, the last hint is in `events`, but `play` has the position without its answer. */
  hint: "ready" | "awaited" | "held" | "out-of-reach";
  /** A hint that arrived after later moves were made. It is shown as if it were the last event. */
  lateHint?: MoveEvent<T> | null;
  /** No move is taken: the game has ended, or a hint is awaited. */
  isLocked: boolean;
}

interface DiagramProps<T extends GameTypes, Lights> {
  board: T["board"];
  position: T["position"];
  /** Those of a page of an explanation. */
  lights?: Lights;
}

/** A tutorial's words take the place of the table's own, and `onward` that of its pad. */
export interface Coaching extends Advice {
  onward?: VNode;
}

/** The page of an explanation that the player is on. */
interface Told<Lights = unknown> {
  lights: Lights;
  words: VNode;
  stepper: VNode;
}

export interface TableProps<T extends GameTypes = GameTypes, Lights = unknown> {
  state: PlayState<T>;
  told?: Told<Lights>;
  hasHints: boolean;
  /** Nothing is at stake, so the table may offer what needs a solver. */
  isPractice: boolean;
  coaching?: Coaching;
  /** False if the move was not taken. */
  onMove(move: Move<T>): boolean;
}

/** All that the page knows of a game. It needs no solution, so it must import no solver or generator. */
export interface GameView<T extends GameTypes = GameTypes, Lights = unknown> {
  rules: Rules<T>;
  /** A position that takes no input, as wide as its parent. */
  Diagram(props: DiagramProps<T, Lights>): VNode;
  /** The board with its controls, laid out by `TableLayout`. */
  Table(props: TableProps<T, Lights>): VNode;
  /** The rules in a few lines, for someone about to start. */
  Primer(): VNode;
  solvedPosition(board: T["board"], solution: T["solution"]): T["position"];
  loadCoach(): Promise<Coach<T, Lights>>;
  /** The controls are many: they are packed tight under the board on a phone, and stand beside the board on any wide screen. */
  hasKeypad?: true;
  /** The game has no plain hint: each one unfolds. */
  explainsEveryHint?: true;
  /** What is left of a move that was made without sight of a hint's answer, where the rest of it still stands. */
  moveAfterHint?(move: Move<T>, hint: T["hint"]): Move<T>;
}

export function mistakesShown(game: GameView, board: GameTypes["board"], position: GameTypes["position"]): number {
  return game.rules.mistakesSoFar?.(position) ?? game.rules.mistakes(board, position);
}

/** What a list of games shows of one without loading it. */
export interface GameCover {
  text(): { name: string; tagline: string };
  Emblem(): VNode;
  /** Practice goes straight to a board of this difficulty. Without it, practice opens on the map of levels. */
  practiceOpensOn?: Difficulty;
  load(): Promise<GameView>;
  loadGuide(): Promise<Guide>;
}
