import { useEffect, useRef } from "preact/hooks";
import { onReturn } from "../shell/on-return.ts";

const EVERY_MS = 5000;

/** Runs `refresh` now and then while the page is in view, never twice at once. A failure waits for the next turn. */
export function useRefresh(refresh: () => Promise<void>): void {
  const latest = useRef(refresh);
  latest.current = refresh;
  useEffect(() => {
    let isRunning = false;
    const run = async (): Promise<void> => {
      if (isRunning || document.hidden) return;
      isRunning = true;
      await latest.current().catch(() => {});
      isRunning = false;
    };
    const timer = setInterval(run, EVERY_MS);
    const stop = onReturn(run);
    return () => {
      clearInterval(timer);
      stop();
    };
  }, []);
}
