import type { GameId } from "@dawnboard/engine";
import { api } from "../../lib/api.ts";
import { asFailure, type Failure } from "../../lib/failure.ts";
import { ensurePlayer } from "../../lib/session.ts";

const ASK_EVERY_MS = 1000;

interface Seeker {
  /** The failure is null once a request gets through again. The search ends at one that is not passing. */
  onTrouble(failure: Failure | null): void;
  /** With the room's code, or null if nobody came. */
  onEnd(code: string | null): void;
}

/** Asks for a match every second, which is what keeps a place in the queue. Gives a way to cancel. */
export function seek(game: GameId, { onTrouble, onEnd }: Seeker): () => void {
  let isCancelled = false;
  let isKnown = false;
  let isQueued = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const ask = async (): Promise<void> => {
    let pauseMs = ASK_EVERY_MS;
    try {
      if (!isKnown) await ensurePlayer();
      isKnown = true;
      if (isCancelled) return;
      const reply = await api.post("/quick-match", { body: { game } });
      isQueued = reply.status === "waiting";
      if (isCancelled) return;
      onTrouble(null);
      if (!isQueued) return onEnd(reply.status === "matched" ? reply.code : null);
    } catch (error) {
      if (isCancelled) return;
      const failure = asFailure(error);
      onTrouble(failure);
      if (!failure.isPassing) return;
      pauseMs = Math.max(pauseMs, failure.retryAfterMs);
    }
    timer = setTimeout(() => {
      asking = ask();
    }, pauseMs);
  };
  let asking = ask();

  return () => {
    isCancelled = true;
    clearTimeout(timer);
    // After any request in flight, which would queue the player again. If this fails, the place lapses by itself.
    asking.then(() => isQueued && api.delete("/quick-match")).catch(() => {});
  };
}
