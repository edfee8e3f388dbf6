import { applyEvent, isEventOf, isRefusal, type MoveEvent, type Play, startPlay } from "@dawnboard/engine";
import {
  arrowRules,
  type SudokuAction,
  type SudokuBoard,
  type SudokuEvent,
  type SudokuPosition,
  type SudokuTypes,
} from "@dawnboard/engine/sudoku";
import { LONGEST_FILL, movesToFill } from "./candidates.ts";

/** Entering a cell's own digit erased it. Sent again on an empty cell, it would write the digit instead. */
function actionToRepeat(event: SudokuEvent): SudokuAction {
  return event.type === "digit" && event.erased ? { type: "erase", cells: [event.cell] } : arrowRules.actionOf(event);
}

/** A wrong digit would cost a second mistake, so it is passed over, as is whatever then has nothing left to do. */
function isWorthRepeating(board: SudokuBoard, position: SudokuPosition, undone: SudokuEvent): boolean {
  if (undone.type === "digit" && undone.correct === false) return false;
  const event = arrowRules.foresee(board, position, actionToRepeat(undone));
  if (isRefusal(event) || (event.type === "digit" && event.erased)) return false;
  return arrowRules.apply(board, position, event).revert !== null;
}

/** What Undo and Redo have to work on. It is read from the log, so it outlives a reload and is the same on every device. */
export interface History {
  board: SudokuBoard;
  play: Play<SudokuTypes>;
  done: { event: SudokuEvent; before: SudokuPosition }[];
  undone: SudokuEvent[];
  /** The latest of `undone` that is worth repeating. */
  next: SudokuEvent | undefined;
}

/** `from` is the history of what came before the events, if anything did. */
export function historyOf(board: SudokuBoard, events: readonly MoveEvent<SudokuTypes>[], from?: History): History {
  let play = from?.play ?? startPlay(arrowRules, board);
  let done = [...(from?.done ?? [])];
  let undone = [...(from?.undone ?? [])];
  const nextUp = (): SudokuEvent | undefined => undone.findLast((each) => isWorthRepeating(board, play.position, each));
  for (const event of events) {
    const after = applyEvent(arrowRules, board, play, event);
    if (event.type === "undo") undone.push(...done.splice(-1).map((each) => each.event));
    else if (event.type === "hint" || event.type === "give-up") [done, undone] = [[], []];
    else if (after.undoStack !== play.undoStack) {
      const next = nextUp();
      undone = next && isEventOf(arrowRules, actionToRepeat(next), event) ? undone.slice(0, undone.indexOf(next)) : [];
      done.push({ event, before: play.position });
    }
    play = after;
  }
  return { board, play, done, undone, next: nextUp() };
}

/** The fill of the candidates that `events` open with, played from `position`. Empty if they open with none. */
function fillOpening(board: SudokuBoard, position: SudokuPosition, events: readonly SudokuEvent[]): SudokuAction[] {
  const fill = events[0]?.type === "note" ? movesToFill(board, position) : [];
  return fill.every((move, at) => events[at] && isEventOf(arrowRules, move, events[at])) ? fill : [];
}

/** How many moves one press of Undo takes back: one, or all those of a fill. */
export function movesToUndo({ board, done }: History): number {
  const latest = done.slice(-LONGEST_FILL);
  const events = latest.map(({ event }) => event);
  const start = latest.findIndex(
    ({ before }, at) => fillOpening(board, before, events.slice(at)).length === latest.length - at,
  );
  return start < 0 ? 1 : latest.length - start;
}

/** What one press of Redo sends. Where a server judges, a digit with no verdict yet has to wait for it. */
export function movesToRedo({ board, play, undone, next }: History, isJudgedAfar: boolean): SudokuAction[] {
  if (!next || (isJudgedAfar && next.type === "digit" && !next.erased && next.correct === undefined)) return [];
  const fill = fillOpening(board, play.position, undone.slice(0, undone.indexOf(next) + 1).reverse());
  return fill.length > 0 ? fill : [actionToRepeat(next)];
}
