import pLimit, { type LimitFunction } from "p-limit";
import { busy } from "../../platform/http/api-error.ts";

/** Each counts the work under way too. */
export interface TurnBounds {
  atOnce: number;
  inAll: number;
  aKey: number;
}

/** A bounded queue, in which work that shares a key goes one at a time, and so takes at most one of the places. */
export class Turns {
  private readonly limit: LimitFunction;
  private readonly lines = new Map<string, { length: number; last: Promise<unknown> }>();
  private length = 0;

  constructor(
    private readonly bounds: TurnBounds,
    /** What waits, in the plural. */
    private readonly name: string,
  ) {
    this.limit = pLimit(bounds.atOnce);
  }

  async take<Outcome>(key: string, work: () => Promise<Outcome>): Promise<Outcome> {
    const line = this.lines.get(key) ?? { length: 0, last: Promise.resolve() };
    if (this.length >= this.bounds.inAll || line.length >= this.bounds.aKey)
      throw busy(`too many ${this.name} are waiting`);
    const outcome = line.last.then(() => this.limit(work));
    line.last = outcome.catch(() => {});
    this.lines.set(key, line);
    line.length++;
    this.length++;
    try {
      return await outcome;
    } finally {
      this.length--;
      if (--line.length === 0) this.lines.delete(key);
    }
  }
}
