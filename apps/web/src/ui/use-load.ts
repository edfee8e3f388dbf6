import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export type LoadState<Value> =
  { phase: "loading" } | { phase: "ready"; value: Value } | { phase: "failed"; error: unknown };

export type Load<Value> = LoadState<Value> & {
  /** Loads again. What is already shown stays until there is something newer. */
  reload(): void;
};

/** Loads once for each mounting, and again after a failure when the network returns. */
export function useLoad<Value>(load: () => Promise<Value>): Load<Value> {
  const [state, setState] = useState<LoadState<Value>>({ phase: "loading" });
  const latest = useRef({ load, turn: 0 });
  latest.current.load = load;

  const reload = useCallback((): void => {
    const turn = ++latest.current.turn;
    const settle = (next: LoadState<Value>): void => {
      if (turn !== latest.current.turn) return;
      setState((shown) => (shown.phase === "ready" && next.phase !== "ready" ? shown : next));
    };
    settle({ phase: "loading" });
    latest.current.load().then(
      (value) => settle({ phase: "ready", value }),
      (error: unknown) => settle({ phase: "failed", error }),
    );
  }, []);

  // A plain effect would wait for a paint before asking.
  useLayoutEffect(reload, [reload]);
  useEffect(() => {
    if (state.phase === "failed") addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [state.phase, reload]);

  return { ...state, reload };
}
