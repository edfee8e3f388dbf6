import { useSignal } from "@preact/signals";
import { useAction } from "../ui/use-action.ts";

export interface AdminAct {
  run(): void;
  isRunning: boolean;
  /** For `Refusal`. Null unless the last run failed. */
  error: unknown;
}

/** `useAction`, keeping the whole failure. */
export function useAdminAction(act: () => Promise<void>): AdminAct {
  const error = useSignal<unknown>(null);
  const { run, isRunning, fault } = useAction(() =>
    act().catch((thrown: unknown) => {
      error.value = thrown;
      throw thrown;
    }),
  );
  return { run, isRunning, error: fault && error.value };
}
