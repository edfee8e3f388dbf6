import type { GameId, GameTypes } from "@dawnboard/engine";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Verdict } from "./verdict.ts";

export interface EditorProps {
  /** Null until the board has exactly one solution and something left to solve. */
  onChange(board: unknown): void;
}

/** So that a drag or a run of digits starts one worker, not one for each cell. */
const SETTLE_MS = 150;

/** The verdict on this very board, which is null while blank. A change ends the search on the last one. */
export function useVerdict<T extends GameTypes>(
  game: GameId,
  board: T["board"] | null,
  onChange: EditorProps["onChange"],
): Verdict<T> {
  const [answer, setAnswer] = useState<{ board: T["board"]; verdict: Verdict<T> } | null>(null);
  useEffect(() => {
    if (board === null) return;
    let worker: Worker | undefined;
    const settle = (verdict: Verdict<T>): void => {
      worker?.terminate();
      setAnswer({ board, verdict });
    };
    const timer = setTimeout(() => {
      worker = new Worker(new URL("./verdict-worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = (event: MessageEvent<Verdict<T>>): void => settle(event.data);
      worker.onerror = (): void => settle({ kind: "failed" });
      worker.postMessage({ game, board });
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [game, board]);

  const verdict: Verdict<T> =
    answer && answer.board === board ? answer.verdict : { kind: board === null ? "blank" : "checking" };
  const ready = verdict.kind === "one" ? verdict.board : null;
  const report = useRef(onChange);
  report.current = onChange;
  // Before the paint, so that a form can never send the board as it was before an edit.
  useLayoutEffect(() => void report.current(ready), [ready]);
  return verdict;
}
