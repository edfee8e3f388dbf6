import {
  applyEvent,
  foreseeMove,
  isHintMove,
  isRefusal,
  type MoveEvent,
  type Play,
  type Rules,
  startPlay,
} from "@dawnboard/engine";
import { computed, type ReadonlySignal } from "@preact/signals";
import type { PlayState } from "../games/table/game-view.ts";
import { resuming } from "../games/table/reuse.ts";
import type { MoveQueue, QueueState } from "./moves/move-queue.ts";
import type { PlaySession } from "./session.ts";

/** What the session needs to know of its way to the server. */
export interface ServerLink {
  /** The server's time. */
  now(): number;
  isOnline: ReadonlySignal<boolean>;
}

/** The server's log, and on top of it the moves that are still on their way. */
function foresee(rules: Rules, confirmed: Play, queued: QueueState, isOnline: boolean): PlayState {
  const { attempt, pending, isStalled, awaitsHint, lateHint } = queued;
  const { board } = attempt;
  const events = [...attempt.events];
  let play = confirmed;
  for (const move of pending) {
    const event = foreseeMove(rules, board, play, move);
    if (isRefusal(event) || isHintMove(event)) continue;
    play = applyEvent(rules, board, play, event);
    events.push(event);
  }
  const canAsk = isOnline && !isStalled && !pending.some(isHintMove);
  const hint = awaitsHint ? "awaited" : canAsk ? "ready" : "out-of-reach";
  const isLocked = hint === "awaited" || play.status !== "playing" || attempt.status !== "playing";
  return { name: attempt.id, board, play, events, judged: attempt.events.length, hint, lateHint, isLocked };
}

/** A hidden tab paints nothing. */
const LONGEST_FRAME_MS = 100;

function afterPaint(then: () => void): void {
  const timer = setTimeout(then, LONGEST_FRAME_MS);
  requestAnimationFrame(() => {
    clearTimeout(timer);
    setTimeout(then, 1);
  });
}

/** A game that the server judges and times, through a queue on any transport. */
export function remoteSession(rules: Rules, queue: MoveQueue, link: ServerLink): PlaySession {
  const { board } = queue.state.peek().attempt;
  const fold = (events: readonly MoveEvent[], from = startPlay(rules, board)): Play =>
    events.reduce((play, event) => applyEvent(rules, board, play, event), from);
  const foldLog = resuming(fold);
  const state = computed(() => {
    const queued = queue.state.value;
    return foresee(rules, foldLog(queued.attempt.events), queued, link.isOnline.value);
  });
  /** Whether the game ends with this event, if all that awaits a verdict is right. */
  const mayEnd = (event: MoveEvent): boolean => {
    const { events, judged } = state.peek();
    const hoped = [...events.slice(judged), event].map((each) => ({ ...each, correct: true }));
    return fold(hoped, foldLog(queue.state.peek().attempt.events)).status !== "playing";
  };
  const elapsedMs = (): number => {
    const { startedAt, endedAt, result } = queue.state.peek().attempt;
    // It runs on after an unsent finishing move, as the server's does.
    return result?.durationMs ?? Math.max(0, (endedAt ? Date.parse(endedAt) : link.now()) - Date.parse(startedAt));
  };
  return {
    rules,
    state,
    elapsedMs,
    move: (move) => {
      const { play, hint, isLocked } = state.peek();
      if (isLocked || (isHintMove(move) && hint !== "ready")) return false;
      const event = foreseeMove(rules, board, play, move);
      if (isRefusal(event)) return false;
      // The clock runs until the last move arrives, and a hint has nothing to show until it is answered.
      const isUrgent = isHintMove(event) || mayEnd(event);
      return queue.push({ ...move, t: Math.floor(elapsedMs()) }, isUrgent ? undefined : afterPaint);
    },
  };
}
