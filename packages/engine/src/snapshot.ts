import type { GameTypes } from "./game.ts";
import type { Move } from "./moves.ts";
import type { Play, UndoStack } from "./play.ts";

/** Enough for the undos that people really make, while a snapshot stays small however long the log. */
export const SNAPSHOT_UNDO_DEPTH = 8;

/** A play of bounded size. It is a cache: folding the log gives it again. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  position: T["position"];
  hints: number;
  /** The top of the undo stack, newest first. */
  reverts: T["revert"][];
  /** Whether the undo stack goes on below `reverts`. */
  cut: boolean;
}

/** Stands for the part of an undo stack that a snapshot left out. `canResume` keeps undo from reaching it. */
const CUT: UndoStack = { revert: null, below: null };

export function takeSnapshot<T extends GameTypes>(play: Play<T>): Snapshot<T> {
  const reverts: T["revert"][] = [];
  let stack = play.undoStack;
  while (stack !== null && stack !== CUT && reverts.length < SNAPSHOT_UNDO_DEPTH) {
    reverts.push(stack.revert);
    stack = stack.below;
  }
  return { position: play.position, hints: play.hints, reverts, cut: stack !== null };
}

/** False where the moves may undo more than the snapshot holds, so the log must be folded instead. */
export function canResume(snapshot: Snapshot, moves: readonly Move[]): boolean {
  return !snapshot.cut || moves.filter((move) => move.type === "undo").length <= snapshot.reverts.length;
}

export function resumePlay<T extends GameTypes>(
  snapshot: Snapshot<T>,
  { status, moveCount }: Pick<Play, "status" | "moveCount">,
): Play<T> {
  const undoStack = snapshot.reverts.reduceRight<UndoStack<T>>(
    (below, revert) => ({ revert, below }),
    snapshot.cut ? CUT : null,
  );
  return { position: snapshot.position, hints: snapshot.hints, status, moveCount, undoStack };
}
