import type { GameTypes, Move, Rules } from "@dawnboard/engine";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PlayState } from "../games/table/game-view.ts";
import { localStore } from "../lib/storage.ts";

/** One game in progress, wherever it is judged. */
export interface PlaySession<T extends GameTypes = GameTypes> {
  /** Those that fold its log. */
  rules: Rules<T>;
  state: ReadonlySignal<PlayState<T>>;
  /** A legal move is in `state` when this returns. Any other gives false and changes nothing. */
  move(move: Move<T>): boolean;
  elapsedMs(): number;
}

/** One fact about a game, for a component that should be drawn again only when that fact changes. */
export function usePart<Part>(session: PlaySession, pick: (state: PlayState) => Part): Part {
  return useMemo(() => computed(() => pick(session.state.value)), [session]).value;
}

/** Names the one hint whose answer is held back. It is stored so that neither a reload nor a second tab gives it away. */
const heldAnswer = localStore<string>("held-answer", (name) => typeof name === "string");
/** Tells the page of a change, and stands in for storage that is forbidden. */
const lastHeld = signal<{ unstored?: string }>({});

/** Holds back the answer to the hint that is about to follow `state`, and no other. */
export function holdAnswer(state: PlayState | null): void {
  const name = state ? `${state.name} ${state.events.length}` : "";
  lastHeld.value = heldAnswer.write("hint", name) ? {} : { unstored: name };
}

export function releaseAnswer(): void {
  holdAnswer(null);
}

export function isAnswerHeld({ name, events, lateHint }: PlayState): boolean {
  if (lateHint || events.at(-1)?.type !== "hint") return false;
  return (lastHeld.value.unstored ?? heldAnswer.read("hint")) === `${name} ${events.length - 1}`;
}

const LINGER_MS = 1400;

/**
 * Whether it is time to leave the board for the result. A board just solved first gets a moment to settle,
 * which a tap or a key cuts short. One that a hint solved waits for its answer to be shown.
 */
export function useOutcome(session: PlaySession): boolean {
  const status = usePart(session, ({ play }) => play.status);
  const [hasSettled, setSettled] = useState(status === "solved");
  const isSolved = status === "solved" && (hasSettled || !isAnswerHeld(session.state.value));
  useEffect(() => {
    const wait = isSolved && !matchMedia("(prefers-reduced-motion: reduce)").matches ? LINGER_MS : 0;
    const timer = setTimeout(() => setSettled(isSolved), wait);
    const listening = new AbortController();
    const { signal } = listening;
    const settle = (): void => setSettled(true);
    if (wait > 0) {
      // Only a whole new tap counts: neither the end of the solving one, nor half of one that would land on the result.
      addEventListener("pointerdown", () => addEventListener("click", settle, { signal }), { signal });
      addEventListener("keydown", (event) => event.repeat || settle(), { signal });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [isSolved]);
  return isSolved ? hasSettled : status === "gave-up";
}
