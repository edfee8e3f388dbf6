import { useSignal } from "@preact/signals";
import { asFailure, type FailureCode } from "../api/failure.ts";

export interface Action {
  /** Does nothing while the last run is unfinished, so a double tap is harmless. */
  run(): void;
  isRunning: boolean;
  fault: FailureCode | null;
}

/** Something that a button asks of the server. */
export function useAction(act: () => Promise<void>): Action {
  const state = useSignal<Omit<Action, "run">>({ isRunning: false, fault: null });
  const settle = (fault: FailureCode | null): void => {
    state.value = { isRunning: false, fault };
  };
  const run = (): void => {
    if (state.peek().isRunning) return;
    state.value = { isRunning: true, fault: null };
    act().then(
      () => settle(null),
      (error: unknown) => settle(asFailure(error).code),
    );
  };
  return { ...state.value, run };
}
