import type { Snapshot } from "@dawnboard/engine";
import { and, eq, gt, lte, sql } from "drizzle-orm";
import { isoTime } from "../platform/clock.ts";
import { type Db, rowsOf } from "../platform/db/db.ts";
import { instances, keptSettings, packingQueue } from "../platform/db/schema.ts";
import { failureCode } from "../platform/errors.ts";
import { looseBatches, type StoredBatch } from "./stored-log.ts";

/** A step ends at whichever comes first, so that it never holds the database for long. A log is never split. */
export const PACKING_STEP = { attempts: 50, moves: 2000, olderAttempts: 500 };

/** The kept setting that says how far the attempts from before the queue have been gone through, by id. */
const OLDER_CURSOR = "packing-reached";

const LOCK_NOT_AVAILABLE = "55P03";

/** Enough for the referee to refuse a move on an attempt that has ended. */
const SPENT: Snapshot = { position: null, hints: 0, reverts: [], cut: false };

/** The attempts of the next step, the longest due first. */
export async function dueAttempts(db: Db, now: number): Promise<string[]> {
  const rows = await rowsOf<{ id: string }>(
    db,
    sql`
    select id::text from (
      select attempt_id as id, sum(move_count) over (order by due_at rows unbounded preceding) as moves,
        row_number() over (order by due_at) as nth
      from (select * from packing_queue where due_at <= ${isoTime(now)} order by due_at limit ${PACKING_STEP.attempts}) due
      cross join lateral (select move_count from attempts where id = attempt_id offset 0) a) counted
    where moves <= ${PACKING_STEP.moves} or nth = 1`,
  );
  return rows.map(({ id }) => id);
}

export interface LooseLog {
  id: string;
  /** How many moves its batches must hold. */
  moveCount: number;
  batches: StoredBatch[];
}

/** These attempts have ended, so their logs cannot change before they are swapped. */
export function readLooseLogs(db: Db, ids: string[]): Promise<LooseLog[]> {
  return rowsOf(
    db,
    sql`
    select a.id::text, ${looseBatches(sql`a.id`)} as batches,
      case when exists (select from packed_logs where attempt_id = a.id offset 0) then 0 else move_count end as "moveCount"
    from attempts a where a.id = any(${`{${ids.join()}}`}::uuid[])`,
  );
}

export interface PackedLog {
  id: string;
  /** In Base64. Null where there is nothing to store. */
  log: string | null;
}

/**
 * Puts packed logs in the place of their batches, and gives how many. It is one statement, so a kill leaves each log in
 * one form or the other. All of it follows from the rows that it takes off the queue, which only one instance can do.
 * It passes over a locked attempt, and so never waits for a deletion or deadlocks with one.
 */
export async function swapLogs(db: Db, logs: PackedLog[]): Promise<number> {
  const [row] = await rowsOf<{ total: number }>(
    db,
    sql`
    with given as (select * from json_to_recordset(${JSON.stringify(logs)}::text::json) as given(id uuid, log text)),
    locked as (
      select held.id from given, lateral (select id from attempts where id = given.id for no key update skip locked) held),
    taken as (delete from packing_queue where attempt_id = any(array(select id from locked)) returning attempt_id as id),
    stored as (
      insert into packed_logs (attempt_id, log)
      select id, decode(log, 'base64') from given join taken using (id) where log is not null),
    dropped as (delete from move_batches where attempt_id = any(array(select id from taken))),
    -- A finished race's room still shows each player's progress and mistakes from the snapshot.
    trimmed as (
      update attempts a set snapshot = ${JSON.stringify(SPENT)}::text::json
      where id = any(array(select id from taken)) and (select kind from challenges where id = a.challenge_id) <> 'race')
    select count(*)::int as total from taken`,
  );
  return row?.total ?? 0;
}

export async function postpone(db: Db, attemptId: string, dueAt: number): Promise<void> {
  await db.update(packingQueue).set({ dueAt }).where(eq(packingQueue.attemptId, attemptId));
}

export async function hasOlderAttempts(db: Db): Promise<boolean> {
  return (await db.$count(keptSettings, eq(keptSettings.name, OLDER_CURSOR))) > 0;
}

/** Queues the next few attempts that ended before there was a queue. False once none is left, or if another is at it. */
export async function queueOlderAttempts(db: Db): Promise<boolean> {
  const moved = await rowsOf(
    db,
    sql`
    with reached as (select value::uuid as id from kept_settings where name = ${OLDER_CURSOR} for update skip locked),
    page as (
      select id, challenge_id, status from attempts where id > (select id from reached)
      order by id limit ${PACKING_STEP.olderAttempts} for key share nowait),
    queued as (
      insert into packing_queue (attempt_id, due_at)
      select id, (select final_at from challenges where id = challenge_id) from page
      where status <> 'playing' and not exists (select from packed_logs where attempt_id = page.id offset 0)
      on conflict do nothing),
    finished as (
      delete from kept_settings
      where name = ${OLDER_CURSOR} and exists (select from reached) and not exists (select from page))
    update kept_settings set value = (select id::text from page order by page.id desc limit 1)
    where name = ${OLDER_CURSOR} and exists (select from page) returning name`,
  ).catch((error: unknown) => {
    // One of them is being deleted. Waiting could deadlock, and the deletion might be the one to fail.
    if (failureCode(error) === LOCK_NOT_AVAILABLE) return [];
    throw error;
  });
  return moved.length > 0;
}

export function countDue(db: Db, now: number): Promise<number> {
  return db.$count(packingQueue, lte(packingQueue.dueAt, now));
}

export async function hasEarlierRelease(db: Db, seenAfter: number): Promise<boolean> {
  return (await db.$count(instances, and(eq(instances.readsPackedLogs, false), gt(instances.seenAt, seenAfter)))) > 0;
}
