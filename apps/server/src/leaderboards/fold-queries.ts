import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../platform/db/db.ts";
import { prepared } from "../platform/db/prepared.ts";
import { rankQueue } from "../platform/db/schema.ts";
import type { RankBucket } from "./bucket-queries.ts";

/** Every leaderboard on which a result of the challenge `c` counts, named as `periodLeaderboard` names them. */
const LEADERBOARDS_OF_CHALLENGE: SQL = sql`
  select c.id::text collate "C" as board
  union all
  select span || '/' || scope from
    (values
      ('week/' || to_char(date_trunc('week', c.date::timestamp), 'YYYY-MM-DD')),
      ('month/' || to_char(c.date::timestamp, 'YYYY-MM-01')),
      ('all-time/')) as spans (span),
    (values (c.game), ('')) as scopes (scope)
  where c.kind = 'daily'`;

export interface Folded {
  taken: number;
  /** The players who may have more changes waiting than one fold takes. */
  unfinished: string[];
  /** As they now stand. */
  buckets: RankBucket[];
}

/** One fold runs at a time, so a line that it found missing is spared the second probe of `on conflict`. */
const INSERT_LINES = sql`
  insert into standings (board, player_id, solves, score, hints, duration_ms, mistakes, finished_after_ms)
  select board, player_id, solves, score, hints, duration_ms, mistakes, after_ms from lines where solves > 0`;

/**
 * Takes up to `most` changes from the queue, and as many of each of `playerIds`. For each it compares the result as it
 * now counts with the player's line on the challenge's leaderboard, and adds the difference to every leaderboard that it
 * belongs on. So a change may be queued twice, or needlessly, at no harm.
 *
 * `offset 0` keeps each lookup a probe of its index, whatever the planner believes of a table that is growing fast.
 */
const fold = prepared<Folded>(
  "fold_queue",
  sql`
    with taken as (
      delete from rank_queue where id = any (array(
        (select id from rank_queue order by id limit ${sql.placeholder("most")})
        union all
        select own.id from unnest(${sql.placeholder("playerIds")}::text::uuid[]) reader,
          lateral (select id from rank_queue where player_id = reader limit ${sql.placeholder("most")}) own))
      returning challenge_id, player_id),
    changes as (
      select b.board, t.player_id, sum(d.solves) as solves, sum(d.score) as score, sum(d.hints) as hints,
        sum(d.duration_ms) as duration_ms, sum(d.mistakes) as mistakes, sum(d.after_ms) as after_ms
      from (select distinct * from taken) t
      cross join lateral (select * from challenges where id = t.challenge_id offset 0) c
      cross join lateral (
        select 1 as solves, r.score, r.hints, r.duration_ms, r.mistakes,
          greatest(0, extract(epoch from r.finished_at - c.opens_at) * 1000)::bigint as after_ms
        from attempts a join results r on r.attempt_id = a.id join players p on p.id = a.player_id
        where a.challenge_id = c.id and a.player_id = t.player_id
          and r.standing = 'ranked' and p.banned_at is null and c.void_reason is null
        union all
        select -1, -score, -hints, -duration_ms, -mistakes, -finished_after_ms
        from standings where player_id = t.player_id and board = c.id::text offset 0) d
      cross join lateral (${LEADERBOARDS_OF_CHALLENGE}) b
      group by b.board, t.player_id),
    lines as (
      select n.board, n.player_id, s.key as old_key, n.solves + coalesce(s.solves, 0) as solves,
        n.score + coalesce(s.score, 0) as score, n.hints + coalesce(s.hints, 0) as hints,
        n.duration_ms + coalesce(s.duration_ms, 0) as duration_ms, n.mistakes + coalesce(s.mistakes, 0) as mistakes,
        n.after_ms + coalesce(s.finished_after_ms, 0) as after_ms
      from changes n
      left join lateral (select * from standings where player_id = n.player_id and board = n.board offset 0) s on true),
    added as (${INSERT_LINES} and old_key is null returning board, key),
    rewritten as (
      ${INSERT_LINES} and old_key is not null
      on conflict (player_id, board) do update set solves = excluded.solves, score = excluded.score,
        hints = excluded.hints, duration_ms = excluded.duration_ms, mistakes = excluded.mistakes,
        finished_after_ms = excluded.finished_after_ms
      returning board, key),
    erased as (
      delete from standings where ctid = any (array(
        select (select ctid from standings where player_id = l.player_id and board = l.board)
        from lines l where solves = 0))),
    moved as (
      select board, key, 1 as size from added
      union all
      select board, key, 1 from rewritten
      union all
      select board, old_key, -1 from lines where old_key is not null),
    counted as (
      insert into signposts (board, key, size)
      select m.board, coalesce(post.key, ''::bytea), sum(m.size) from moved m
      left join lateral (
        select key from signposts where board = m.board and key <= m.key order by key desc limit 1) post on true
      group by 1, 2
      on conflict (board, key) do update set size = signposts.size + excluded.size
      returning board, encode(key, 'hex') as key, size)
    select (select count(*) from taken)::int as taken,
      (select coalesce(json_agg(player_id), '[]') from (
        select player_id from taken group by player_id having count(*) >= ${sql.placeholder("most")}) many) as unfinished,
      (select coalesce(json_agg(counted), '[]') from counted) as buckets`,
);

export async function foldQueue(tx: Db, most: number, playerIds: readonly string[]): Promise<Folded> {
  const [folded] = await fold(tx, { most, playerIds: `{${playerIds.join(",")}}` });
  return folded ?? { taken: 0, unfinished: [], buckets: [] };
}

/** Any number, as long as every instance uses the same. */
const RANKING_LOCK = 0x72616e6b;

// If a crash loses this commit, the queue comes back with it, so it need not wait for the disk. Planning a fold costs
// more than a small one does, so one plan is kept, and it must suit tables of any size.
const lock = prepared(
  "lock_ranking",
  sql`
    select pg_advisory_xact_lock(${sql.raw(String(RANKING_LOCK))}), set_config('synchronous_commit', 'off', true),
      set_config('jit', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true),
      set_config('enable_seqscan', 'off', true)`,
);

/** Makes folds take turns across all instances. */
export async function lockRanking(tx: Db): Promise<void> {
  await lock(tx);
}

export const IS_ANY_QUEUED: SQL = sql`((select id from rank_queue order by id limit 1) is not null)`;

const anyQueued = prepared<{ any: boolean }>("rank_queued", sql`select ${IS_ANY_QUEUED} as any`);

export async function isQueueEmpty(db: Db): Promise<boolean> {
  return !(await anyQueued(db))[0]?.any;
}

export function countQueued(db: Db): Promise<number> {
  return db.$count(rankQueue);
}
