import { setTimeout as sleep } from "node:timers/promises";
import { ApiClient, type Reply } from "../support/api-client.ts";

const RETRY_MS = 40;

/** What the players of a round share: where to call, whether to go on, and a count of what they have met. */
export class Traffic {
  /** Players finish the board that they are on, and take no other. */
  isEnding = false;
  readonly seen = { results: 0, raceAcks: 0, refusals: 0, brokenCalls: 0, closeCodes: [] as number[] };
  private readonly abandoned = new AbortController();
  private turn = 0;

  constructor(private readonly urlFor: (turn: number) => string) {}

  nextUrl(): string {
    return this.urlFor(this.turn++);
  }

  /** Throws once the round is abandoned, which is how its players stop. */
  async pause(ms = RETRY_MS): Promise<void> {
    await sleep(ms);
    this.abandoned.signal.throwIfAborted();
  }

  abandon(): void {
    this.abandoned.abort();
  }

  async until(holds: () => boolean | Promise<boolean>): Promise<void> {
    while (!(await holds())) await this.pause(5);
  }

  /** Calls as the page does: again after a 503 or a broken connection, and after nothing else. */
  async insist(token: string | undefined, call: (client: ApiClient) => Promise<Reply>): Promise<Reply> {
    for (;;) {
      const reply = await call(new ApiClient(this.nextUrl(), token)).catch((error: unknown) => {
        if (error instanceof TypeError && error.cause) return null;
        throw error;
      });
      if (reply && reply.status !== 503) return reply;
      this.seen[reply ? "refusals" : "brokenCalls"]++;
      await this.pause();
    }
  }
}
