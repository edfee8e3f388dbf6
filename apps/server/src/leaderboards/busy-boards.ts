import type { LeaderboardQuery } from "@dawnboard/protocol";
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
class BoardCopy {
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

interface CopiedPage {
  page: PageLines;
  own: RankedLine;
}

interface Traffic {
  /** From the database until the board is busy, and from its copy after that. */
  reads: number;
  /** How many reads cost as much as a copy. */
  price: number;
  isBusy: boolean;
  copy?: Promise<BoardCopy>;
}

/**
 * Copies a challenge's leaderboard into memory while many read it, until the next half second. A copy is only for readers
 * who are on it. Anyone else may have just finished, on any instance, and must find their result in the database.
 */
export class BusyBoards {
  private readonly traffic: ReplyCache<Traffic>;
  /** Those whose last copy paid for itself, so that the next is made after one read. */
  private readonly stillBusy = new Set<string>();

  constructor(
    private readonly db: Db,
    clock: Clock,
  ) {
    this.traffic = new ReplyCache(clock);
  }

  /** For each read from the database that a copy would have spared. */
  async countRead(leaderboard: string, total: number): Promise<void> {
    const price = total > MOST_LINES ? Number.POSITIVE_INFINITY : Math.max(LEAST_READS, total / LINES_A_READ);
    const begin = async (): Promise<Traffic> => ({
      reads: 0,
      price,
      isBusy: this.stillBusy.delete(leaderboard) && total <= MOST_LINES,
    });
    const traffic = await this.traffic.get(leaderboard, begin);
    if (!traffic.isBusy && ++traffic.reads >= price) Object.assign(traffic, { reads: 0, isBusy: true });
  }

  /** Null unless the board is busy and the token's player is on its copy. */
  async read(leaderboard: string, tokenHash: string, { limit, around }: LeaderboardQuery): Promise<CopiedPage | null> {
    const traffic = this.traffic.peek(leaderboard);
    if (!traffic?.isBusy) return null;
    traffic.copy ??= readWholeBoard(this.db, leaderboard).then((lines) => new BoardCopy(lines));
    const copy = await traffic.copy;
    const own = copy.lineOf(tokenHash);
    if (!own) return null;
    if (++traffic.reads >= traffic.price) this.stillBusy.add(leaderboard);
    return { own, page: copy.pageAround(around ? own.rank : 1, limit) };
  }

  forget(): void {
    this.traffic.clear();
  }
}
