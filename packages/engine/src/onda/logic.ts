import { forcedSteps, isDeadEnd, lookAhead, settle } from "./deduce.ts";
import { openPond, type Pond, spotsLeft } from "./pond.ts";
import type { OndaBoard, OndaGrade, Stone } from "./types.ts";
import { inCellOrder } from "./wave.ts";

/** Everything here is an exact answer about the board: none of it depends on the order of the steps. */
export interface Reasoning {
  grade: OndaGrade;
  /** Null where the grade is `beyond`. Otherwise the only solution, since every step was forced. */
  solution: Stone[] | null;
  /** How many times the forced steps ran out and look-ahead got them going again. */
  stalls: number;
}

/**
 * Looks ahead until a step is forced, in at most `passes` passes over the spots. Null if none ever is.
 * A later pass builds on the spots that earlier ones dropped.
 */
export function narrowToStep(from: Pond, passes: number): Pond | null {
  let pond = from;
  for (let pass = 0; pass < passes; pass++) {
    const narrowed = lookAhead(pond);
    if (isDeadEnd(narrowed) || spotsLeft(narrowed) === spotsLeft(pond)) return null;
    if (!forcedSteps(narrowed).next().done) return narrowed;
    pond = narrowed;
  }
  return null;
}

/** Solves without guessing, or grades the board `beyond`, as it does any board without exactly one solution. */
export function solveByLogic(board: OndaBoard, passes: number = Number.POSITIVE_INFINITY): Reasoning {
  const placed: Stone[] = [];
  let stalls = 0;
  for (let settled = settle(openPond(board)); settled; stalls++) {
    placed.push(...settled.placed);
    if (placed.length === board.stones.length) {
      return { grade: stalls === 0 ? "forced" : "look-ahead", solution: inCellOrder(placed), stalls };
    }
    // Opened afresh, as a player sees it: the board does not show which spots an earlier look-ahead dropped.
    const narrowed = narrowToStep(openPond(board, placed), passes);
    if (!narrowed) break;
    settled = settle(narrowed);
  }
  return { grade: "beyond", solution: null, stalls };
}
