import type { Clock } from "../platform/clock.ts";
import type { Db } from "../platform/db/db.ts";
import { ReplyCache } from "../platform/reply-cache.ts";
import { type LineWithTokens, type PageLines, type RankedLine, readWholeBoard } from "./queries.ts";

/** Reads in a half second before a board is copied, so that a club's boards are always current. */
export const LEAST_READS = 20;
/** About what one read costs, in lines copied. A copy is made only once the reads have cost as much. */
const LINES_A_READ = 20;
/** A longer copy would hold up the embedded database. */
const MOST_LINES = 5000;

/** A whole leaderboard at one moment, with the tokens of those who are on it. */
export class BoardCopy {
  private readonly byToken = new Map<string, RankedLine>();
  private readonly firstPages = new Map<number, PageLines>();

  constructor(private readonly lines: LineWithTokens[]) {
    for (const [above, line] of lines.entries()) {
      for (const hash of line.tokenHashes) this.byToken.set(hash, { ...line, rank: above + 1 });
    }
  }

  lineOf(tokenHash: string): RankedLine | undefined {
    return this.byToken.get(tokenHash);
  }

  /** The page with this rank in its middle. A first page is the same object for all, so it is written as JSON once. */
  pageAround(rank: number, limit: number): PageLines {
    const skipped = Math.max(0, rank - 1 - Math.floor(limit / 2));
    const cut = (): PageLines => ({
      total: this.lines.length,
      skipped,
      lines: this.lines.slice(skipped, skipped + limit),
    });
    if (skipped > 0) return cut();
    const first = this.firstPages.get(limit) ?? cut();
    this.firstPages.set(limit, first);
    return first;
  }
}

interface Traffic {
  reads: number;
  isBusy: boolean;
  copy?: Promise<BoardCopy>;
}

/**
 * Copies a challenge's leaderboard into memory while many read it, until the next half second. A copy is only for readers
 * who are on it. Anyone else may have just finished, on any instance, and must find their result in the database.
 */
export class BusyBoards {
  private readonly traffic: ReplyCache<Traffic>;

  constructor(
    private readonly db: Db,
    clock: Clock,
  ) {
    this.traffic = new ReplyCache(clock);
  }

  /** For each read from the database that a copy would have spared. */
  async countRead(leaderboard: string, total: number): Promise<void> {
    const traffic = await this.traffic.get(leaderboard, async () => ({ reads: 0, isBusy: false }));
    traffic.reads++;
    traffic.isBusy = total <= MOST_LINES && traffic.reads >= Math.max(LEAST_READS, total / LINES_A_READ);
  }

  copyOf(leaderboard: string): Promise<BoardCopy> | undefined {
    const traffic = this.traffic.peek(leaderboard);
    if (traffic?.isBusy) traffic.copy ??= readWholeBoard(this.db, leaderboard).then((lines) => new BoardCopy(lines));
    return traffic?.copy;
  }

  forget(): void {
    this.traffic.clear();
  }
}
