import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import type { GameId, LogReview, Puzzle, Splits } from "@dawnboard/engine";
import { busy } from "../http/api-error.ts";
import { startThread } from "../threads.ts";
import type { Stall, StallsJob } from "./stalls.ts";
import type { BoardJob, DealJob, Dealt, HintJob, Job, MadeBoard, ReviewJob, SplitsJob } from "./thread.ts";

/** An idle thread holds tens of megabytes. */
const IDLE_MS = 10_000;

/** The jobs of each urgency that may wait for one thread, the most urgent first. One kind never crowds out another. */
export const MOST_JOBS_WAITING = { daily: 32, hint: 500, ordinary: 200 };

type Urgency = keyof typeof MOST_JOBS_WAITING;

interface Turn {
  take(): Promise<void>;
  fail(error: unknown): void;
}

function closed(): Error {
  return new Error("the worker was closed");
}

/**
 * Makes boards, proofs and hints on a thread of its own, one at a time, so that no other request waits for them. A job
 * that finds its queue full fails with `busy`. One whose `signal` aborts before its turn fails with that signal's reason.
 */
export class EngineWorker {
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;
  private readonly waiting: Record<Urgency, Set<Turn>> = { daily: new Set(), hint: new Set(), ordinary: new Set() };
  private isBusy = false;

  make(job: BoardJob, signal?: AbortSignal): Promise<MadeBoard> {
    return this.enqueue<MadeBoard>(job, "ordinary", signal);
  }

  stalls(job: StallsJob): Promise<Stall[]> {
    return this.enqueue<Stall[]>(job, "ordinary");
  }

  race(job: DealJob, signal?: AbortSignal): Promise<Dealt> {
    return this.enqueue<Dealt>(job, "ordinary", signal);
  }

  /** Urgent, because most requests wait for the day to open. */
  async daily(game: GameId, level: number): Promise<Puzzle> {
    return (await this.enqueue<Dealt>({ game, level, pacers: [] }, "daily")).puzzle;
  }

  /** Urgent, because the player's clock is running. */
  hint(job: HintJob): Promise<object> {
    return this.enqueue<object>(job, "hint");
  }

  review(job: ReviewJob): Promise<LogReview> {
    return this.enqueue<LogReview>(job, "ordinary");
  }

  splits(job: SplitsJob): Promise<Splits> {
    return this.enqueue<Splits>(job, "ordinary");
  }

  /** Fails the job under way and those that wait. A later one starts a new thread. */
  close(): Promise<void> {
    for (let turn = this.next(); turn; turn = this.next()) turn.fail(closed());
    return this.endThread();
  }

  private async endThread(): Promise<void> {
    clearTimeout(this.idle);
    const { worker } = this;
    this.worker = undefined;
    // First, since a thread that has ended has lost its listeners.
    if (worker?.listenerCount("error")) worker.emit("error", closed());
    await worker?.terminate();
  }

  private enqueue<Answer>(job: Job | StallsJob, urgency: Urgency, signal?: AbortSignal): Promise<Answer> {
    const queue = this.waiting[urgency];
    let drop = (): void => {};
    return new Promise<Answer>((resolve, fail) => {
      signal?.throwIfAborted();
      if (queue.size >= MOST_JOBS_WAITING[urgency]) throw busy("too many boards are waiting to be worked on", 5);
      const turn = { take: () => this.run<Answer>(job).then(resolve), fail };
      queue.add(turn);
      drop = () => void (queue.delete(turn) && fail(signal?.reason));
      signal?.addEventListener("abort", drop);
      if (!this.isBusy) void this.work();
    }).finally(() => signal?.removeEventListener("abort", drop));
  }

  private next(): Turn | undefined {
    for (const queue of Object.values(this.waiting)) {
      for (const turn of queue) if (queue.delete(turn)) return turn;
    }
    return undefined;
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    for (let turn = this.next(); turn; turn = this.next()) {
      try {
        await turn.take();
      } catch (error) {
        turn.fail(error);
        await this.endThread();
      }
    }
    this.isBusy = false;
  }

  private async run<Answer>(job: Job | StallsJob): Promise<Answer> {
    clearTimeout(this.idle);
    this.worker ??= startThread(new URL("thread.ts", import.meta.url), "engine-thread.js");
    this.worker.postMessage(job);
    const [answer] = await once(this.worker, "message");
    this.idle = setTimeout(() => void this.endThread(), IDLE_MS);
    return answer;
  }
}
