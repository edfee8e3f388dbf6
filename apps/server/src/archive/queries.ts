import type { ArchivedAttempt, Entry } from "@dawnboard/protocol";
import { type SQL, sql } from "drizzle-orm";
import { batchesOf, describeBatch, type StoredLog, storedLog } from "../packing/index.ts";
import { type Db, rowsOf } from "../platform/db/db.ts";

/** A page ends at whichever comes first, so that long logs do not make it large. */
const PAGE = { attempts: 100, moves: 2500 };

export interface ArchiveRow {
  /** Where the next page begins. */
  cursor: string;
  mark: number;
  /** Null on the roll for a player who has a standing, whose attempt came earlier. */
  attempt: Omit<ArchivedAttempt, "type"> | null;
  entry: Omit<Entry, "rank"> | null;
}

interface StoredRow extends Omit<ArchiveRow, "attempt"> {
  attempt: (Omit<ArchivedAttempt, "type" | "batches"> & { batches: StoredLog }) | null;
  finalAt: number;
}

const iso = (time: SQL): SQL => sql`to_char(${time} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

/** What an attempt `a` needs beside it. `offset 0` keeps each a probe of its index. Later play is left out. */
const AROUND = sql`
  join challenges c on c.id = a.challenge_id
  cross join lateral (select * from players where id = a.player_id offset 0) p
  left join lateral (select * from results where attempt_id = a.id and finished_at < c.final_at offset 0) r on true`;

/** A hash of all that can still change how an attempt counts. */
const MARK = sql`hashtext(concat_ws('/', a.id, r.standing, p.banned_at is null, c.void_reason is null,
  (select max(id) from decisions where attempt_id = a.id)))`;

const ATTEMPT = sql`json_build_object(
  'player', json_build_object('id', p.id, 'name', case when p.banned_at is null then p.name end),
  'banned', p.banned_at is not null,
  'startedAt', ${iso(sql`a.started_at`)},
  'batches', ${storedLog(sql`a.id`)},
  'result', case when r.attempt_id is not null then json_build_object(
    'score', r.score, 'durationMs', r.duration_ms, 'mistakes', r.mistakes, 'hints', r.hints, 'standing', r.standing) end,
  'foreknown', a.foreknown,
  'decisions', (
    select coalesce(json_agg(
      json_build_object('verdict', verdict, 'reason', reason, 'decidedAt', ${iso(sql`decided_at`)}) order by id), '[]')
    from decisions where attempt_id = a.id))`;

const FINAL_AT = sql`(extract(epoch from c.final_at) * 1000)::float8 as "finalAt"`;

async function readPage(db: Db, query: SQL): Promise<ArchiveRow[]> {
  return (await rowsOf<StoredRow>(db, query)).map(({ attempt, finalAt, ...row }) => {
    if (!attempt) return { ...row, attempt };
    const inTime = batchesOf(attempt.batches).filter(({ receivedAt }) => receivedAt < finalAt);
    return { ...row, attempt: { ...attempt, batches: inTime.map(describeBatch) } };
  });
}

const MARKS_A_READ = 250;

/** The sum of every attempt's mark, read a page at a time. */
export async function sumOfMarks(db: Db, challengeId: string): Promise<bigint> {
  let [sum, rest] = [0n, sql``];
  for (;;) {
    const [page] = await rowsOf<{ sum: string; last: string | null }>(
      db,
      sql`select coalesce(sum(${MARK}) filter (where a.started_at < c.closes_at), 0)::text as sum,
          max(a.player_id::text collate "C") as last
        from (select id, challenge_id, player_id, started_at from attempts where challenge_id = ${challengeId} ${rest}
          order by player_id limit ${MARKS_A_READ}) a ${AROUND}`,
    );
    if (!page?.last) return sum;
    sum += BigInt(page.sum);
    rest = sql`and player_id > ${page.last}`;
  }
}

/** The leaderboard's own lines in its own order, each with the attempt behind it. */
export function rankedPage(db: Db, challengeId: string, after = ""): Promise<ArchiveRow[]> {
  return readPage(
    db,
    sql`
    select encode(a.key, 'hex') as cursor, ${MARK} as mark, ${ATTEMPT} as attempt, ${FINAL_AT},
      json_build_object('player', json_build_object('id', p.id, 'name', p.name),
        'score', a.score, 'durationMs', a.duration_ms, 'mistakes', a.mistakes, 'hints', a.hints) as entry
    from (
      select *, sum(move_count) over (order by key) - move_count as moves_before from (
        select s.key, s.score, s.duration_ms, s.mistakes, s.hints, own.* from standings s
        cross join lateral (
          select id, challenge_id, player_id, started_at, move_count, foreknown from attempts
          where challenge_id = ${challengeId} and player_id = s.player_id offset 0) own
        where s.board = ${challengeId} and s.key > decode(${after}, 'hex')
        order by s.key limit ${PAGE.attempts}) page) a
    ${AROUND}
    where a.moves_before < ${PAGE.moves} order by a.key`,
  );
}

/** Everyone who started in time, by id. */
export function rollPage(db: Db, challengeId: string, after?: string): Promise<ArchiveRow[]> {
  return readPage(
    db,
    sql`
    select a.player_id::text as cursor, ${MARK} as mark, null as entry, ${FINAL_AT},
      case when not exists (select from standings where player_id = a.player_id and board = ${challengeId} offset 0)
        then ${ATTEMPT} end as attempt
    from (
      select *, sum(move_count) over (order by player_id) - move_count as moves_before from (
        select id, challenge_id, player_id, started_at, move_count, foreknown from attempts
        where challenge_id = ${challengeId} ${after ? sql`and player_id > ${after}` : sql``}
          and started_at < (select closes_at from challenges where id = ${challengeId})
        order by player_id limit ${PAGE.attempts}) page) a
    ${AROUND}
    where a.moves_before < ${PAGE.moves} order by a.player_id`,
  );
}
