import type { Entry, LeaderboardQuery, LeaderboardReply, ScoresReply, TotalEntry } from "@dawnboard/protocol";
import type { Cursors } from "./cursor.ts";
import type { BoardQueries, Line } from "./queries.ts";
import type { Ranker } from "./ranker.ts";

type Page<Row> = Omit<LeaderboardReply, "entries" | "me"> & { entries: Row[]; me: Row | null };

function entryOf({ player, score, durationMs, mistakes, hints }: Line, rank: number): Entry {
  return { rank, player, score, durationMs, mistakes, hints };
}

function totalEntryOf(line: Line, rank: number): TotalEntry {
  return { ...entryOf(line, rank), solves: line.solves };
}

export class Leaderboards {
  constructor(
    private readonly queries: BoardQueries,
    private readonly ranker: Ranker,
    private readonly cursors: Cursors,
  ) {}

  ofChallenge(challengeId: string, query: LeaderboardQuery, playerId?: string): Promise<LeaderboardReply> {
    return this.page(challengeId, query, playerId, entryOf);
  }

  ofTotals(board: string, query: LeaderboardQuery, playerId?: string): Promise<Page<TotalEntry>> {
    return this.page(board, query, playerId, totalEntryOf);
  }

  async scores(challengeId: string): Promise<ScoresReply> {
    await this.ranker.catchUp();
    const atLeast = await this.queries.atLeast(challengeId);
    const bands = atLeast.map(({ lowest, count }, i) => {
      const higher = atLeast[i - 1];
      return { lowest, highest: higher ? higher.lowest - 1 : lowest, count: count - (higher?.count ?? 0) };
    });
    return { total: atLeast.at(-1)?.count ?? 0, bands: bands.reverse() };
  }

  private async page<Row>(
    board: string,
    { limit, cursor, around }: LeaderboardQuery,
    playerId: string | undefined,
    rowOf: (line: Line, rank: number) => Row,
  ): Promise<Page<Row>> {
    const after = cursor ? this.cursors.read(board, cursor) : null;
    await this.ranker.catchUp(playerId);
    const above = around ? Math.floor(limit / 2) : null;
    const read = await this.queries.page({ board, limit, after, playerId: playerId ?? null, above });
    const { total, skipped, lines, own, ownRank } = read;
    const last = skipped + lines.length < total ? lines.at(-1) : undefined;
    return {
      total,
      // A player deleted this instant keeps a line, but no name, until the next fold.
      entries: lines.flatMap((line, place) => (line.player.name ? rowOf(line, skipped + place + 1) : [])),
      nextCursor: last ? this.cursors.write(board, last.key) : null,
      me: own && rowOf(own, ownRank),
    };
  }
}
