import { createHmac } from "node:crypto";
import type { GameId } from "@dawnboard/engine";
import type { Entry, LeaderboardQuery, LeaderboardReply, Period, ScoresReply, TotalEntry } from "@dawnboard/protocol";
import { DateTime } from "luxon";
import type { Db } from "../platform/db/db.ts";
import { ApiError } from "../platform/http/api-error.ts";
import type { Claim } from "../platform/http/guards.ts";
import { sharing } from "../platform/http/shared-json.ts";
import type { BusyBoards } from "./busy-boards.ts";
import {
  countAtLeast,
  type LeaderboardLine,
  type PageLines,
  type PageRead,
  type RankedLine,
  type Reader,
  readPage,
} from "./queries.ts";
import type { Ranker } from "./ranker.ts";

/** The first and last dates of a period, or nulls for all time. */
interface Span {
  from: string | null;
  to: string | null;
}

/** Weeks start on Monday. */
export function spanOf(period: Period, date: string): Span {
  if (period === "all-time") return { from: null, to: null };
  const day = DateTime.fromISO(date, { zone: "utc" });
  return { from: day.startOf(period).toISODate(), to: day.endOf(period).toISODate() };
}

/** The name of a leaderboard of summed dailies. A challenge's own leaderboard is named by its id. */
export function periodLeaderboard(period: Period, date: string, game: GameId | undefined): string {
  return `${period}/${spanOf(period, date).from ?? ""}/${game ?? ""}`;
}

const SEAL_BYTES = 8;

/** The page lies after a key, as in a `nextCursor`, or before one. */
interface Place {
  side: "after" | "before";
  key: string;
}

const SEAL_LABELS = { after: "cursor", before: "previous-cursor" };

/** A cursor names a page's edge by a line's key, not its rank, so new results make no line repeat or go missing. */
export class Cursors {
  constructor(private readonly secret: string) {}

  write(leaderboard: string, { side, key }: Place): string {
    const seal = createHmac("sha256", this.secret)
      .update(`${SEAL_LABELS[side]}:${leaderboard}:${key}`)
      .digest()
      .subarray(0, SEAL_BYTES);
    return Buffer.concat([seal, Buffer.from(key, "hex")]).toString("base64url");
  }

  read(leaderboard: string, cursor: string): Place {
    const key = Buffer.from(cursor, "base64url").subarray(SEAL_BYTES).toString("hex");
    for (const side of ["after", "before"] as const) {
      if (this.write(leaderboard, { side, key }) === cursor) return { side, key };
    }
    throw new ApiError(
      "invalid-input",
      "Invalid query.cursor: it is not a nextCursor or previousCursor that this board gave.",
    );
  }
}

type Page<Row> = Omit<LeaderboardReply, "entries" | "me"> & { entries: Row[]; me: Row | null };

/** What one reader is to be shown. */
interface Found {
  leaderboard: string;
  /** The key that the page was asked to follow. */
  after: string | null;
  page: PageLines;
  own: RankedLine | undefined;
}

type RowOf<Row> = (line: LeaderboardLine, rank: number) => Row;

function entryOf({ player, score, durationMs, mistakes, hints }: LeaderboardLine, rank: number): Entry {
  return { rank, player, score, durationMs, mistakes, hints };
}

function totalEntryOf(line: LeaderboardLine, rank: number): TotalEntry {
  return { ...entryOf(line, rank), solves: line.solves };
}

function playerIdOf(reader: Reader, { playerIds }: PageRead): string | undefined {
  if (typeof reader !== "object") return reader;
  const playerId = playerIds?.[reader.tokenHash] ?? null;
  reader.settle(playerId);
  return playerId ?? undefined;
}

export class Leaderboards {
  /** Readers who shared a statement or a copy share all of the reply but their own line. */
  private readonly replies = new WeakMap<PageLines, (own: object) => object>();

  constructor(
    private readonly db: Db,
    private readonly ranker: Ranker,
    private readonly cursors: Cursors,
    private readonly busyBoards: BusyBoards,
  ) {}

  /** From memory, if the board is busy and the reader is on its copy. */
  async ofBusyChallenge(challengeId: string, query: LeaderboardQuery, claim: Claim): Promise<LeaderboardReply | null> {
    const copied = query.cursor ? null : await this.busyBoards.read(challengeId, claim.tokenHash, query);
    if (!copied) return null;
    const { page, own } = copied;
    claim.settle(own.player.id);
    return this.replyOf({ leaderboard: challengeId, after: null, page, own }, entryOf);
  }

  async ofChallenge(challengeId: string, query: LeaderboardQuery, reader?: Reader): Promise<LeaderboardReply> {
    const found = await this.find(challengeId, query, reader);
    // One who had to wait for a fold has most likely just finished, and so would be on no copy.
    if (found.own && !found.hasWaited && !query.cursor) await this.busyBoards.countRead(challengeId, found.page.total);
    return this.replyOf(found, entryOf);
  }

  async ofTotals(leaderboard: string, query: LeaderboardQuery, playerId?: string): Promise<Page<TotalEntry>> {
    return this.replyOf(await this.find(leaderboard, query, playerId), totalEntryOf);
  }

  async scores(challengeId: string): Promise<ScoresReply> {
    await this.ranker.catchUp();
    const atLeast = await countAtLeast(this.db, challengeId);
    const bands = atLeast.map(({ lowest, count }, i) => {
      const higher = atLeast[i - 1];
      return { lowest, highest: higher ? higher.lowest - 1 : lowest, count: count - (higher?.count ?? 0) };
    });
    return { total: atLeast.at(-1)?.count ?? 0, bands: bands.reverse() };
  }

  private async find(
    leaderboard: string,
    { limit, cursor, around }: LeaderboardQuery,
    reader: Reader,
  ): Promise<Found & { hasWaited: boolean }> {
    const place = cursor ? this.cursors.read(leaderboard, cursor) : null;
    const after = place?.side === "after" ? place.key : null;
    const before = place?.side === "before" ? place.key : null;
    const middle = around && !place && typeof reader === "string" ? reader : null;
    const wanted = { leaderboard, limit, after, before, around: middle, onlyIfCurrent: true };
    let read = await readPage(this.db, wanted, reader);
    const playerId = playerIdOf(reader, read);
    const hasWaited = read.isBehind;
    if (hasWaited) {
      await this.ranker.foldNext(playerId);
      read = await readPage(this.db, { ...wanted, onlyIfCurrent: false }, playerId);
    }
    return { leaderboard, after, page: read, own: read.owns.find(({ player }) => player.id === playerId), hasWaited };
  }

  private replyOf<Row>(found: Found, rowOf: RowOf<Row>): Page<Row> {
    const { page, own } = found;
    const replyWith = this.replies.get(page) ?? sharing(this.commonPart(found, rowOf));
    this.replies.set(page, replyWith);
    return replyWith({ me: own ? rowOf(own, own.rank) : null }) as Page<Row>;
  }

  private commonPart<Row>({ leaderboard, after, page }: Found, rowOf: RowOf<Row>): Omit<Page<Row>, "me"> {
    const { total, skipped, lines } = page;
    // A page whose lines have all gone still has edges: the very top, or the least key past its cursor's.
    const next: Place = { side: "after", key: lines.at(-1)?.key ?? "" };
    const previous: Place = { side: "before", key: lines[0]?.key ?? `${after}00` };
    return {
      total,
      // A player deleted this instant keeps a line, but no name, until the next fold.
      entries: lines.flatMap((line, nth) => (line.player.name ? rowOf(line, skipped + nth + 1) : [])),
      nextCursor: skipped + lines.length < total ? this.cursors.write(leaderboard, next) : null,
      previousCursor: skipped > 0 ? this.cursors.write(leaderboard, previous) : null,
    };
  }
}
