import type { Entry, LeaderboardQuery, LeaderboardReply, Player } from "@dawnboard/protocol";
import type { Db } from "../db/database.ts";
import { readCursor, writeCursor } from "./cursor.ts";
import { countRanked, keyAbove, pageOfRanked, type RankedResult, rankedResultOf } from "./queries.ts";

function entryOf({ player, score, durationMs, mistakes, hints }: RankedResult, rank: number): Entry {
  return { rank, player, score, durationMs, mistakes, hints };
}

async function readPage(
  db: Db,
  challengeId: string,
  { limit, cursor, around }: LeaderboardQuery,
  caller: Player | null,
): Promise<LeaderboardReply> {
  const own = caller && (await rankedResultOf(db, challengeId, caller.id));
  let after = cursor ? readCursor(cursor) : undefined;
  if (!after && around && own) after = await keyAbove(db, challengeId, own, Math.floor(limit / 2) + 1);
  const rows = await pageOfRanked(db, challengeId, limit + 1, after);
  const firstRank = (after ? await countRanked(db, challengeId, after) : 0) + 1;
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    total: await countRanked(db, challengeId),
    entries: rows.slice(0, limit).map((row, place) => entryOf(row, firstRank + place)),
    nextCursor: last ? writeCursor(last) : null,
    me: own && entryOf(own, await countRanked(db, challengeId, own)),
  };
}

export class Leaderboards {
  constructor(private readonly db: Db) {}

  /** Read from one snapshot, so that the total, the page and `me` agree while results arrive. */
  page(challengeId: string, query: LeaderboardQuery, caller: Player | null): Promise<LeaderboardReply> {
    const snapshot = { isolationLevel: "repeatable read", accessMode: "read only" } as const;
    return this.db.transaction((tx) => readPage(tx, challengeId, query, caller), snapshot);
  }
}
