// Sends a request again, by itself or at a second press, without its happening twice or crowding a busy server.
import { asFailure, type Failure } from "./failure.ts";

/** The pauses before the tries that the page makes by itself. */
const RETRY_MS = [300, 1200];
/** A try that took longer has already kept the player waiting, and a press can still repeat it. */
const QUICK_FAILURE_MS = 5000;
/** After this long, the player may no longer be there to want it. */
const LONGEST_WAIT_MS = 120_000;

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

const standingRefusals = new Map<string, Failure>();

/** Whatever makes the page ask again, a request that was told to wait gets that same answer here until it has waited. */
export async function unlessTurnedAway<Reply>(request: string, send: () => Promise<Reply>): Promise<Reply> {
  const standing = standingRefusals.get(request);
  if (standing) throw standing;
  try {
    return await send();
  } catch (error) {
    const failure = asFailure(error);
    if (failure.asksToWait) {
      standingRefusals.set(request, failure);
      setTimeout(() => standingRefusals.delete(request), failure.retryAfterMs);
    }
    throw error;
  }
}

/** What the player has asked for with a button. */
export interface Wish {
  /** It has been met or refused, or its button has gone. */
  isOver?: boolean;
  onWait(failure: Failure): void;
}

let latestWish: Wish | undefined;

/** The requests that begin from now until it is over will wait for a busy server. */
export function pursue(onWait: Wish["onWait"]): Wish {
  latestWish = { onWait };
  return latestWish;
}

/** Repeats only the request that was turned away, since the steps before it may not bear repeating. */
export async function whileWished<Reply>(send: () => Promise<Reply>): Promise<Reply> {
  const wish = latestWish;
  const deadline = performance.now() + LONGEST_WAIT_MS;
  for (let failures = 0; ; failures++) {
    try {
      return await send();
    } catch (error) {
      const failure = asFailure(error);
      if (!wish || wish.isOver || !failure.asksToWait) throw error;
      wish.onWait(failure);
      // No clock is started for a player who is looking elsewhere.
      do {
        await pause(failure.backOffMs(failures));
        if (wish.isOver || performance.now() > deadline) throw error;
      } while (document.hidden);
    }
  }
}

interface Write {
  /** Its address and body. */
  signature: string;
  file?: Blob;
}

/** The last write, for as long as its outcome is unknown. */
let unanswered: (Write & { key: string; isInDoubt?: boolean }) | null = null;

/** False while the server has turned away every try at the last write, and so done none of it. */
export function mayHaveBeenWritten(): boolean {
  return unanswered?.isInDoubt === true;
}

/** After another write, or on another screen, the same request is a new wish. */
export function forgetUnanswered(): void {
  unanswered = null;
}

/** Plain HTTP has no `crypto.randomUUID`. */
function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Gives `send` the write's idempotency key, which stays the same until the server has answered. */
export async function sendOnce<Reply>(write: Write, send: (key: string) => Promise<Reply>): Promise<Reply> {
  const isRepeat = unanswered?.signature === write.signature && unanswered.file === write.file;
  const current: typeof unanswered = unanswered && isRepeat ? unanswered : { ...write, key: newKey() };
  unanswered = current;
  const settle = (): void => {
    if (unanswered === current) forgetUnanswered();
  };
  const noteDoubt = (error: unknown): never => {
    const { code } = asFailure(error);
    current.isInDoubt ||= code !== "busy" && code !== "too-fast";
    throw error;
  };
  const began = performance.now();
  for (let retries = 0; ; retries++) {
    try {
      const reply = await whileWished(() => send(current.key).catch(noteDoubt));
      settle();
      return reply;
    } catch (error) {
      const { code, isPassing } = asFailure(error);
      if (!isPassing) settle();
      const pauseMs = RETRY_MS[retries];
      const isWorthRetrying =
        code === "unreachable" && navigator.onLine && performance.now() - began < QUICK_FAILURE_MS;
      if (!isWorthRetrying || pauseMs === undefined) throw error;
      await pause(pauseMs);
    }
  }
}
