import { request } from "../api/request.ts";
import { onReturn } from "../shell/on-return.ts";
import { serverClock } from "./server-clock.ts";

const DRIFT_CHECK_MS = 2000;

/** Asks the server the time whenever the page may have lost track of it. */
export function keepInTime(): void {
  let isOwed = false;
  const ask = (): void => {
    isOwed = false;
    // Any reply sets the clock, through its header.
    request("GET", "/time").catch(() => {
      isOwed = true;
    });
  };
  onReturn(ask);
  setInterval(() => {
    if (!document.hidden && navigator.onLine && (isOwed || serverClock.hasDrifted())) ask();
  }, DRIFT_CHECK_MS);
}
