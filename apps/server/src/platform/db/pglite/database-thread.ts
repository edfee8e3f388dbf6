import type { Worker } from "node:worker_threads";
import { describeFailure } from "../../errors.ts";
import { startThread } from "../../threads.ts";
import { postgresProgram } from "./program.ts";
import type { Outcome } from "./statements.ts";
import type { Reply, Request } from "./thread.ts";

interface Asker {
  resolve(outcome: Outcome): void;
  reject(error: Error): void;
}

/** PGlite on a thread of its own. It takes requests without waiting for the last, and answers them in order. */
export class DatabaseThread {
  private readonly askers: Asker[] = [];
  private isWanted = false;
  answered = 0;

  private constructor(
    private readonly worker: Worker,
    onDeath: (cause: string) => never,
  ) {
    worker.on("error", (error) => onDeath(describeFailure(error)));
    worker.on("exit", () => (this.isWanted || this.askers.length > 0) && onDeath("its thread ended"));
    worker.on("message", (reply: Reply) => {
      if ("panic" in reply) onDeath(reply.panic);
      this.answered++;
      const asker = this.askers.shift();
      if ("failure" in reply) asker?.reject(Object.assign(new Error(), reply.failure));
      else asker?.resolve(reply);
    });
  }

  static async start(files: string, onDeath: (cause: string) => never): Promise<DatabaseThread> {
    const workerData = { files, program: await postgresProgram() };
    const worker = startThread(new URL("thread.ts", import.meta.url), "database-thread.js", workerData);
    const thread = new DatabaseThread(worker, onDeath);
    try {
      await thread.nextReply();
      thread.isWanted = true;
      return thread;
    } catch (error) {
      await worker.terminate();
      throw error;
    }
  }

  get unanswered(): number {
    return this.askers.length;
  }

  async ask(request: Request): Promise<Outcome> {
    this.worker.postMessage(request);
    return this.nextReply();
  }

  /** Nobody waits any longer for what has been asked. It cannot be called back, and may yet be done. */
  abandon(error: Error): void {
    for (const { reject } of this.askers) reject(error);
  }

  /** After what it has been asked, with a checkpoint. */
  async stop(): Promise<void> {
    this.isWanted = false;
    await this.ask("close").finally(() => this.worker.terminate());
  }

  private nextReply(): Promise<Outcome> {
    return new Promise((resolve, reject) => this.askers.push({ resolve, reject }));
  }
}
