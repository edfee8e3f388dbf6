import { isHintMove, type Move, type MoveEvent, REFUSAL_CODES } from "@dawnboard/engine";
import type { Attempt, MovesReply } from "@dawnboard/protocol";
import { type Signal, signal } from "@preact/signals";
import { asFailure, type Failure, type FailureCode } from "../../lib/failure.ts";
import type { Store } from "../../lib/storage.ts";
import { renewKept } from "./kept-attempts.ts";
import { logLength, type Outbox } from "./outbox.ts";

/** How one attempt's moves reach the server. Both calls must settle, and reject with a `Failure`. */
export interface MoveTransport {
  send(from: number, moves: Move[]): Promise<MovesReply>;
  fetchAttempt(): Promise<Attempt>;
}

/** Small enough for a rate limit that counts moves. */
export const BATCH_LIMIT = 100;
/** How long the board waits for a hint before play goes on without it. */
const HINT_WAIT_MS = 5000;

export interface QueueState extends Outbox {
  /** The last try failed, and another will follow. */
  isStalled: boolean;
  /** Why moves were dropped, until the player moves again. */
  droppedBy: FailureCode | null;
  /** A hint has just been asked for, and no move is taken meanwhile. */
  awaitsHint: boolean;
  /** A hint that was answered after play had gone on, until the player moves again. */
  lateHint: MoveEvent | null;
}

/**
 * Delivers one attempt's moves in order, one batch at a time, until the server has them all.
 * It knows no game and no protocol. It leans on one promise of the server's: sending a move again is safe.
 */
export class MoveQueue {
  readonly state: Signal<QueueState>;
  private readonly transport: MoveTransport;
  private readonly store: Store<Outbox>;
  private isBusy = false;
  /** The server's log may hold moves that this tab has not seen. */
  private isStale = false;
  /** The pending moves were made without sight of a hint that comes before them in the log. */
  private followsLateHint = false;
  private hintWait: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(attempt: Attempt, transport: MoveTransport, store: Store<Outbox>) {
    this.transport = transport;
    this.store = store;
    this.state = signal({ attempt, pending: [], isStalled: false, droppedBy: null, awaitsHint: false, lateHint: null });
    renewKept(attempt);
    this.wake();
  }

  /**
   * False while a hint is awaited, and for a second hint while the first is unanswered. The move is stored at once,
   * and sent when `schedule` calls back, or sooner with another.
   */
  push(move: Move, schedule = (send: () => void): void => send()): boolean {
    const { attempt, pending, awaitsHint } = this.state.peek();
    const isHint = isHintMove(move);
    if (awaitsHint || (isHint && pending.some(isHintMove))) return false;
    const outbox = { attempt, pending: [...pending, move] };
    this.store.write(attempt.id, outbox);
    this.update({ ...outbox, droppedBy: null, lateHint: null, awaitsHint: isHint });
    clearTimeout(this.hintWait);
    if (isHint) this.hintWait = setTimeout(() => this.update({ awaitsHint: false }), HINT_WAIT_MS);
    schedule(() => void (this.retry === undefined && this.drain()));
    return true;
  }

  /** Takes a copy of the attempt that arrived some other way, unless the queue knows better. */
  offer(attempt: Attempt): void {
    const known = this.state.peek();
    if (known.pending.length === 0 && attempt.events.length >= known.attempt.events.length) this.update({ attempt });
  }

  /** Tries now instead of waiting, and takes over any moves that another tab left behind. */
  wake(): void {
    const { attempt, pending } = this.state.peek();
    const left = pending.length === 0 ? this.store.read(attempt.id) : null;
    if (left) this.update({ attempt: left.attempt, pending: left.pending });
    void this.drain();
  }

  /** Also fetches the log again, to catch up with other tabs and devices. */
  refresh(): void {
    this.isStale = true;
    this.wake();
  }

  private update(change: Partial<QueueState>): void {
    const before = this.state.peek();
    const next = { ...before, ...change };
    if (next.attempt !== before.attempt) renewKept(next.attempt);
    if (next.pending.length === 0) this.followsLateHint = false;
    this.state.value = { ...next, awaitsHint: next.awaitsHint && !next.isStalled && next.pending.some(isHintMove) };
  }

  private async drain(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    clearTimeout(this.retry);
    this.retry = undefined;
    while (this.retry === undefined && (this.state.peek().pending.length > 0 || this.isStale)) {
      const isSending = this.state.peek().pending.length > 0;
      try {
        await (isSending ? this.sendNext() : this.catchUp());
        this.failures = 0;
      } catch (error) {
        const failure = asFailure(error);
        if (failure.isPassing) this.retryLater(failure);
        else if (isSending) this.dropRefused(failure);
        else this.isStale = false;
      }
      this.update({ isStalled: this.retry !== undefined });
    }
    this.isBusy = false;
  }

  /** Nothing may follow a hint in its batch. */
  private async sendNext(): Promise<void> {
    const { pending } = this.state.peek();
    const hintAt = pending.findIndex(isHintMove);
    if (hintAt < 0 || hintAt === pending.length - 1) return this.send(pending.slice(0, BATCH_LIMIT));
    if (hintAt > 0) return this.send(pending.slice(0, Math.min(hintAt, BATCH_LIMIT)));
    // Play went on without the hint, so the next move takes its place in the log and it costs nothing. If the server
    // had it after all, that place is taken, and asking again gives the answer that was paid for.
    try {
      await this.send(pending.slice(1, 2), 1);
    } catch (error) {
      if (asFailure(error).code !== "log-conflict") throw error;
      await this.send(pending.slice(0, 1));
    }
  }

  /** `skipped` counts the pending moves before the batch, which are given up if it is taken. */
  private async send(batch: Move[], skipped = 0): Promise<void> {
    const before = this.state.peek().attempt;
    const { status, result, events, moveCount } = await this.transport.send(before.events.length, batch);
    const log = [...before.events, ...events];
    // The status is that of the whole log, so it is taken only with the whole log.
    const isWhole = moveCount === log.length;
    const attempt = { ...before, events: log, ...(isWhole && { status, result }) };
    if (!isWhole) this.isStale = true;
    // Another tab may have stored moves beyond these, which must outlive it.
    const stored = this.store.read(attempt.id);
    const isLongest = !stored || logLength(stored) <= logLength(this.state.peek());
    const pending = this.state.peek().pending.slice(skipped + batch.length);
    const isLate = pending.length > 0 && batch.some(isHintMove);
    this.followsLateHint ||= isLate;
    this.update({ attempt, pending, ...(isLate && { lateHint: events.at(-1) }) });
    if (isLongest) this.save();
  }

  private async catchUp(): Promise<void> {
    const attempt = await this.transport.fetchAttempt();
    // Moves made meanwhile follow the log that the player saw. They go first, and the server decides.
    if (this.state.peek().pending.length > 0) return;
    this.isStale = false;
    this.update({ attempt });
  }

  /**
   * The moves before the one at fault are still good. Those after it were made on a board that never was, unless all
   * that is wrong is that a late hint had done the same.
   */
  private dropRefused({ code, index = 0 }: Failure): void {
    const { pending } = this.state.peek();
    this.isStale = true;
    if (this.followsLateHint && REFUSAL_CODES.some((refusal) => refusal === code)) {
      this.update({ pending: pending.filter((_, at) => at !== index) });
    } else this.update({ pending: pending.slice(0, index), droppedBy: code });
    this.save();
  }

  private retryLater(failure: Failure): void {
    // The ranked clock is running, so a move waits no longer than the server asks.
    this.retry = setTimeout(() => void this.drain(), failure.backOffMs(failure.asksToWait ? 0 : this.failures++));
  }

  private save(): void {
    const { attempt, pending } = this.state.peek();
    if (pending.length > 0) this.store.write(attempt.id, { attempt, pending });
    else this.store.remove(attempt.id);
  }
}
