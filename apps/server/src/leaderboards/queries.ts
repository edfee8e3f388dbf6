import { type Entry, PAGE_SIZE } from "@dawnboard/protocol";
import { type SQL, sql } from "drizzle-orm";
import { type Db, inGroups, perDatabase } from "../platform/db/db.ts";
import { prepared } from "../platform/db/prepared.ts";
import type { Claim } from "../platform/http/guards.ts";
import { countAll, countUpTo } from "./bucket-queries.ts";
import { IS_ANY_QUEUED } from "./fold-queries.ts";

export type LeaderboardLine = Omit<Entry, "rank"> & { solves: number; key: string };

interface PageWanted {
  leaderboard: string;
  limit: number;
  /** A line's key. The page begins after it. */
  after: string | null;
  /** A line's key. The page ends just before it. */
  before: string | null;
  /** Without either, a player whose line is to be in the middle. Null starts at the top. */
  around: string | null;
  /** While changes wait to be ranked, gives only `isBehind` and `playerIds`, which spares asking first. */
  onlyIfCurrent: boolean;
}

export type RankedLine = LeaderboardLine & { rank: number };

export interface PageLines {
  total: number;
  /** How many lines come before the page. */
  skipped: number;
  lines: LeaderboardLine[];
}

export interface PageRead extends PageLines {
  isBehind: boolean;
  /** Of those readers who have a line. */
  owns: RankedLine[];
  /** By each token's hash. */
  playerIds: Record<string, string | null> | null;
}

const { placeholder } = sql;
const leaderboard = placeholder("leaderboard");

const LINE = sql`
  'player', json_build_object('id', s.player_id, 'name', (select name from players where id = s.player_id)),
  'score', s.score, 'durationMs', s.duration_ms, 'mistakes', s.mistakes, 'hints', s.hints, 'solves', s.solves,
  'key', encode(s.key, 'hex')`;

const BEFORE = sql`decode(${placeholder("before")}, 'hex')`;
const LIMIT = sql`${placeholder("limit")}::int`;

// The lists are behind sub-selects, so that a plan made for their lengths seems no better than the one that is kept.
const READER_IDS = sql`unnest((select ${placeholder("readers")}::text::uuid[]))`;
const PLAYER_IDS = sql`
  select hash, (select player_id from tokens where hash = asked.hash) as player_id
  from unnest((select ${placeholder("tokenHashes")}::text::text[])) as asked (hash)`;

/** Each reader's count starts where that of the one above them in their bucket ended, so no line is counted twice. */
const OWN_LINES = sql`
  select coalesce(json_agg(json_build_object(${LINE}, 'rank', rank)), '[]') from (
    select *, (select coalesce(sum(size), 0) from signposts where board = ${leaderboard} and key < post) + sum(
      (select count(*) from standings where board = ${leaderboard} and key >= since and key <= own.key)
    ) over (partition by post order by key) as rank
    from (
      select *, coalesce(lag(key) over (partition by post order by key) || decode('00', 'hex'), post) as since
      from (select ${READER_IDS} union select player_id from claims) as readers (reader), lateral (
        select *, coalesce((select key from signposts where board = ${leaderboard} and key <= standings.key
          order by key desc limit 1), ''::bytea) as post
        from standings where player_id = reader and board = ${leaderboard} limit 1) line) own) s`;

const PAGE = sql`
  select ${countAll(leaderboard)} as total, ${countUpTo(leaderboard, sql`start.key`)} as skipped, (${OWN_LINES}) as owns,
    (select coalesce(json_agg(json_build_object(${LINE}) order by key), '[]') from (
      select * from standings where board = ${leaderboard} and key > start.key order by key limit ${LIMIT}
    ) s where ${BEFORE} is null or key < ${BEFORE}) as lines
  from (select coalesce(
    decode(${placeholder("after")}, 'hex'),
    (select key from standings where board = ${leaderboard} and key < ${BEFORE}
      order by key desc offset ${LIMIT} limit 1),
    (select key from standings where board = ${leaderboard} and key < (
        select key from standings where board = ${leaderboard} and player_id = ${placeholder("around")}::uuid)
      order by key desc offset ${LIMIT} / 2 limit 1),
    ''::bytea) as key offset 0) start`;

/** The usual case. It is simple enough that PostgreSQL keeps its plan, which costs more to make than to run. */
const FIRST_PAGE = sql`
  select ${countAll(leaderboard)} as total, 0 as skipped, (${OWN_LINES}) as owns,
    (select coalesce(json_agg(json_build_object(${LINE}) order by key), '[]') from (
      select * from (select * from standings where board = ${leaderboard} order by key limit ${sql.raw(`${PAGE_SIZE.max}`)}) top
      order by key limit (select ${LIMIT})) s) as lines`;

function withReaders(page: SQL): SQL {
  return sql`
    with claims as materialized (${PLAYER_IDS})
    select (select json_object_agg(hash, player_id) from claims) as "playerIds", "isBehind", page.*
    from (select (select ${placeholder("onlyIfCurrent")}::boolean) and ${IS_ANY_QUEUED} as "isBehind" offset 0) queue
    left join lateral (${page} where not "isBehind" offset 0) page on true`;
}

const anyPage = prepared<PageRead>("board_page", withReaders(PAGE));
const firstPage = prepared<PageRead>("board_first_page", withReaders(FIRST_PAGE));

/** A player's id, a token that has yet to be looked up, or a visitor. */
export type Reader = string | Claim | undefined;

interface Reading {
  page: PageWanted;
  reader: Reader;
}

const readTogether = perDatabase((db) =>
  inGroups((readings: Reading[]) => {
    const keys = readings.map(({ page }) => JSON.stringify(page));
    const reads = new Map<string | undefined, Promise<PageRead>>();
    const read = async (page: PageWanted, key: string | undefined): Promise<PageRead> => {
      const readers = readings.flatMap(({ reader }, nth) => (keys[nth] === key && reader) || []);
      const ids = readers.filter((reader) => typeof reader === "string");
      const hashes = readers.flatMap((reader) => (typeof reader === "string" ? [] : `"${reader.tokenHash}"`));
      const isFirst = (page.after ?? page.before ?? page.around) === null && page.limit <= PAGE_SIZE.max;
      const values = { ...page, readers: `{${ids.join()}}`, tokenHashes: `{${hashes.join()}}` };
      return (await (isFirst ? firstPage : anyPage)(db, values))[0] as PageRead;
    };
    for (const [nth, { page }] of readings.entries())
      if (!reads.has(keys[nth])) reads.set(keys[nth], read(page, keys[nth]));
    return Promise.all(keys.map((key) => reads.get(key) as Promise<PageRead>));
  }),
);

/**
 * One statement, so that the total, the page and the reader's rank agree while results arrive. Those who ask for the
 * same page together share it.
 */
export function readPage(db: Db, page: PageWanted, reader: Reader): Promise<PageRead> {
  return readTogether(db)({ page, reader });
}

export type LineWithTokens = LeaderboardLine & { tokenHashes: string[] };

const wholeBoard = prepared<{ lines: LineWithTokens[] }>(
  "board_whole",
  sql`
    select coalesce(json_agg(json_build_object(${LINE},
      'tokenHashes', array(select hash from tokens where player_id = s.player_id)) order by key), '[]') as lines
    from standings s where board = ${leaderboard}`,
);

export async function readWholeBoard(db: Db, leaderboard: string): Promise<LineWithTokens[]> {
  return (await wholeBoard(db, { leaderboard }))[0]?.lines ?? [];
}

const bandsStatement = perDatabase((db) =>
  db
    .select({
      lowest: sql<number>`lowest`,
      // A key that begins with one point less comes after every key of this score, and before any of that one.
      count: sql<number>`${countUpTo(leaderboard, sql`int4send(2147483647 - (lowest - 1))`)}`,
    })
    .from(sql`generate_series(1000, 50, -50) as lowest`)
    .prepare("board_bands"),
);

/** For each of 20 bands of 50 points, from 1000 down, how many have scored at least its lowest. */
export function countAtLeast(db: Db, id: string): Promise<{ lowest: number; count: number }[]> {
  return bandsStatement(db).execute({ leaderboard: id });
}
