import { useSignal } from "@preact/signals";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { asFailure, Failure } from "./failure.ts";
import { pursue, type Wish } from "./retries.ts";

type LoadState<Value> = { phase: "loading" } | { phase: "ready"; value: Value } | { phase: "failed"; error: unknown };

export type Load<Value> = LoadState<Value> & {
  /** Loads again. What is already shown stays until there is something newer. */
  reload(): void;
};

/**
 * Prepares something once for each mounting, such as a script or a game, and again after a failure: with
 * back-off if the server may yet answer, and when the network returns. What a screen shows of the server goes through `useServerData` instead.
 */
export function useLoad<Value>(load: () => Promise<Value>): Load<Value> {
  const [state, setState] = useState<LoadState<Value>>({ phase: "loading" });
  const latest = useRef({ load, turn: 0, failures: 0 });
  latest.current.load = load;

  const reload = useCallback((): void => {
    const turn = ++latest.current.turn;
    const settle = (next: LoadState<Value>): void => {
      if (turn !== latest.current.turn) return;
      setState((shown) => (shown.phase === "ready" && next.phase !== "ready" ? shown : next));
    };
    latest.current.load().then(
      (value) => settle({ phase: "ready", value }),
      (error: unknown) => settle({ phase: "failed", error }),
    );
  }, []);

  // A plain effect would wait for a paint before asking.
  useLayoutEffect(reload, [reload]);
  useEffect(() => {
    if (state.phase !== "failed") return;
    const { error } = state;
    const mayPass = error instanceof Failure && error.isPassing;
    const timer = mayPass ? setTimeout(reload, error.backOffMs(latest.current.failures++)) : undefined;
    addEventListener("online", reload);
    return () => {
      clearTimeout(timer);
      removeEventListener("online", reload);
    };
  }, [state, reload]);

  const reloadVisibly = (): void => {
    if (state.phase === "failed") setState({ phase: "loading" });
    reload();
  };
  return { ...state, reload: reloadVisibly };
}

const PATIENCE_MS = 2500;

/** Stands in for a load with what this device has kept, if anything, while the server is slow or out of reach. */
export function useFallback<Value>(load: Load<Value>, recall: () => Promise<Value | null>): Load<Value> {
  const [isSlow, setSlow] = useState(false);
  const [kept, setKept] = useState<Value | null>(null);
  const isCutOff = load.phase === "failed" ? asFailure(load.error).isPassing : load.phase === "loading" && isSlow;
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (!isCutOff || kept !== null) return;
    setSlow(true);
    // The load's own failure is the one to show.
    recall().then(setKept, () => {});
  }, [isCutOff]);
  return isCutOff && kept !== null ? { phase: "ready", value: kept, reload: load.reload } : load;
}

export interface Action {
  /** Does nothing while the last run is unfinished, so a double tap is harmless. */
  run(): void;
  isRunning: boolean;
  /** Why the last run failed, or why this one is waiting. */
  failure: Failure | null;
}

/** Something that a button asks of the server. It waits for a busy one for as long as its component is shown. */
export function useAction(act: () => Promise<unknown>): Action {
  const state = useSignal<Omit<Action, "run">>({ isRunning: false, failure: null });
  const wish = useRef<Pick<Wish, "isOver">>({});
  const settle = (failure: Failure | null): void => {
    wish.current.isOver = true;
    // Nothing waits any longer, so nothing may say that it does.
    state.value = { isRunning: false, failure: failure?.asksToWait ? new Failure(failure.code) : failure };
  };
  useLayoutEffect(() => () => settle(null), []);
  const run = (): void => {
    if (state.peek().isRunning) return;
    const show = (failure: Failure | null): void => {
      state.value = { isRunning: true, failure };
    };
    show(null);
    wish.current = pursue(show);
    act().then(
      () => settle(null),
      (error: unknown) => settle(asFailure(error)),
    );
  };
  return { ...state.value, run };
}

/** Puts one question to a new worker, and ends it with the answer. */
export function askWorker<Answer>(worker: Worker, question: unknown): Promise<Answer> {
  return new Promise<Answer>((resolve, reject) => {
    worker.onmessage = (event: MessageEvent<Answer>): void => resolve(event.data);
    worker.onerror = (event): void => {
      // With no message, the script itself did not load. Like a missing chunk, it may have gone with a release.
      if (!event.message) dispatchEvent(new Event("vite:preloadError"));
      reject(new Error(event.message));
    };
    worker.postMessage(question);
  }).finally(() => worker.terminate());
}
