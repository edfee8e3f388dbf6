import { DATABASE_BUSY, failure } from "../../errors.ts";
import type { DatabaseThread } from "./database-thread.ts";
import type { Outcome, Statement } from "./statements.ts";

/** Silence is counted in turns of a timer and not by the clock, so a stall of this process is not taken for a hang. */
const TURNS_TO_HANG = 6;

type Query = (text: string, params?: unknown[], options?: Partial<Pick<Statement, "rowMode">>) => Promise<Outcome>;

function hung(): Error {
  return failure("DATABASE_TIMEOUT", "the embedded database has stopped answering");
}

function ignore(): void {}

/**
 * Shares PGlite's one connection, first come, first served. A transaction has it alone. Other statements are sent as
 * they come, so that the thread works through them while this one does something else.
 */
export class Connection {
  /** Those that came while a transaction was open. */
  private readonly waiting: { start(): void; fail(error: Error): void }[] = [];
  private isHeld = false;
  private closing: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;
  /** How many answers the thread had given when it last fell silent. */
  private hungAt: number | undefined;

  constructor(
    private readonly thread: DatabaseThread,
    private readonly mostUnderWay: number,
  ) {}

  readonly query: Query = (...statement) => this.inTurn(() => this.send(...statement));

  transaction<Result>(work: (tx: { query: Query }) => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      const { hungAt } = this;
      let isOpen = true;
      const query: Query = (...statement) => {
        if (!isOpen) return Promise.reject(new Error("the transaction has ended"));
        return this.hungAt === hungAt ? this.send(...statement) : Promise.reject(hung());
      };
      const end = (how: "commit" | "rollback"): Promise<Outcome> => {
        isOpen = false;
        const ended = this.send(how);
        this.release();
        return ended;
      };
      this.isHeld = true;
      // Not waited for, which saves a round trip.
      const begun = this.send("begin").catch(() => null);
      let result: Result;
      try {
        result = await work({ query });
        // A statement that it was told had failed may have been done after all.
        if (this.hungAt !== hungAt) throw hung();
      } catch (error) {
        end("rollback").catch(ignore);
        throw error;
      }
      const { command } = await end("commit");
      if (command !== "COMMIT" || !(await begun))
        throw failure("25P02", "the transaction failed, and was not committed");
      return result;
    });
  }

  /** From now on, so long a silence fails all that waits, and new work is refused until the thread answers. */
  watch(hungMs: number): void {
    let { answered } = this.thread;
    let silentTurns = 0;
    this.timer = setInterval(() => {
      silentTurns = this.underWay > 0 && answered === this.thread.answered ? silentTurns + 1 : 0;
      answered = this.thread.answered;
      if (silentTurns < TURNS_TO_HANG) return;
      this.hungAt = answered;
      this.thread.abandon(hung());
      for (const { fail } of this.waiting.splice(0)) fail(hung());
    }, hungMs / TURNS_TO_HANG).unref();
  }

  /** After whatever is under way or waiting. */
  close(): Promise<void> {
    this.closing ??= this.whenFree(async () => {})
      .catch(ignore)
      .then(() => this.thread.stop())
      .finally(() => clearInterval(this.timer));
    return this.closing;
  }

  private get underWay(): number {
    return this.waiting.length + this.thread.unanswered;
  }

  private readonly send: Query = (text, params = [], { rowMode = "object" } = {}) =>
    this.thread.ask({ text, params, rowMode });

  private inTurn<Result>(start: () => Promise<Result>): Promise<Result> {
    if (this.closing) return Promise.reject(failure("CONNECTION_ENDED", "the embedded database is closed"));
    if (this.hungAt === this.thread.answered) return Promise.reject(hung());
    if (this.underWay >= this.mostUnderWay)
      return Promise.reject(failure(DATABASE_BUSY, "too much is waiting for the database"));
    return this.whenFree(start);
  }

  private whenFree<Result>(start: () => Promise<Result>): Promise<Result> {
    if (!this.isHeld) return start();
    return new Promise((resolve, fail) => this.waiting.push({ start: () => resolve(start()), fail }));
  }

  private release(): void {
    this.isHeld = false;
    while (!this.isHeld && this.waiting.length > 0) this.waiting.shift()?.start();
  }
}
