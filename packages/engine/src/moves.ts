import type { GameTypes, Rules } from "./game.ts";

/** `t` is the client's milliseconds since the start. It paces replays and never affects a score. */
export interface Timed {
  t?: number;
}

export type UndoMove = { type: "undo" };
export type GiveUpMove = { type: "give-up" };
export type HintMove = { type: "hint"; explain?: boolean };
export type HintEvent<T extends GameTypes = GameTypes> = HintMove & T["hint"];

export type Move<T extends GameTypes = GameTypes> = (UndoMove | GiveUpMove | HintMove | T["action"]) & Timed;

/** A move with its verdict. */
export type MoveEvent<T extends GameTypes = GameTypes> = (UndoMove | GiveUpMove | HintEvent<T> | T["actionEvent"]) &
  Timed;

export function isHintMove(move: { type: string }): move is HintMove {
  return move.type === "hint";
}

export function isHintEvent<T extends GameTypes>(event: MoveEvent<T>): event is HintEvent<T> & Timed {
  return event.type === "hint";
}

export function isAction<T extends GameTypes>(rules: Rules<T>, move: { type: string }): boolean {
  return rules.actionTypes.includes(move.type);
}

/** What the player asked for, with no verdict and no time. Takes a move or its event. */
export function bareMove<T extends GameTypes>(rules: Rules<T>, move: Move<T> | MoveEvent<T>): Move<T> {
  if (isHintMove(move)) return move.explain ? { type: "hint", explain: true } : { type: "hint" };
  if (move.type === "undo") return { type: "undo" };
  if (move.type === "give-up") return { type: "give-up" };
  return isAction(rules, move) ? rules.actionOf(move) : move;
}

/** Whether `event` is the stored form of `move`, which is how a move sent again is recognised. */
export function isEventOf<T extends GameTypes>(rules: Rules<T>, move: Move<T>, event: MoveEvent<T>): boolean {
  return JSON.stringify(bareMove(rules, move)) === JSON.stringify(bareMove(rules, event));
}
