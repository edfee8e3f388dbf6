import type { DatabaseThread } from "./database-thread.ts";
import type { Outcome, Statement } from "./statements.ts";

/** Statements and transactions that may wait for the embedded database: a few seconds' work. */
export const MOST_WAITING_STATEMENTS = 5000;

/** In the class of SQLSTATEs for exhausted resources. */
export const QUEUE_FULL = "53Q00";

type Query = (text: string, params?: unknown[], options?: Partial<Pick<Statement, "rowMode">>) => Promise<Outcome>;

function failure(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/**
 * Shares PGlite's one connection, first come, first served. A transaction has it alone. Other statements are sent as
 * they come, so that the thread works through them while this one does something else.
 */
export class Connection {
  /** Those that came while a transaction was open. */
  private readonly waiting: (() => void)[] = [];
  private isHeld = false;
  private closing: Promise<void> | undefined;

  constructor(private readonly thread: DatabaseThread) {}

  readonly query: Query = (...statement) => this.inTurn(() => this.send(...statement));

  transaction<Result>(work: (tx: { query: Query }) => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      let isOpen = true;
      const query: Query = (...statement) =>
        isOpen ? this.send(...statement) : Promise.reject(new Error("the transaction has ended"));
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
      } catch (error) {
        await end("rollback");
        throw error;
      }
      const { command } = await end("commit");
      if (command !== "COMMIT" || !(await begun))
        throw failure("25P02", "the transaction failed, and was not committed");
      return result;
    });
  }

  /** After whatever is under way or waiting. */
  close(): Promise<void> {
    this.closing ??= this.whenFree(() => this.thread.stop());
    return this.closing;
  }

  private readonly send: Query = (text, params = [], { rowMode = "object" } = {}) =>
    this.thread.ask({ text, params, rowMode });

  private inTurn<Result>(start: () => Promise<Result>): Promise<Result> {
    if (this.closing) return Promise.reject(failure("CONNECTION_ENDED", "the embedded database is closed"));
    if (this.waiting.length + this.thread.unanswered >= MOST_WAITING_STATEMENTS) {
      return Promise.reject(failure(QUEUE_FULL, `${MOST_WAITING_STATEMENTS} statements are waiting for its database`));
    }
    return this.whenFree(start);
  }

  private whenFree<Result>(start: () => Promise<Result>): Promise<Result> {
    if (!this.isHeld) return start();
    return new Promise((resolve) => this.waiting.push(() => resolve(start())));
  }

  private release(): void {
    this.isHeld = false;
    while (!this.isHeld && this.waiting.length > 0) this.waiting.shift()?.();
  }
}
