import { sql } from "drizzle-orm";
import { isoTime } from "../../platform/clock.ts";
import { type Db, inGroups, perDatabase, rowsOf } from "../../platform/db/db.ts";
import { prepared } from "../../platform/db/prepared.ts";
import { raceMembers, races, tokens } from "../../platform/db/schema.ts";
import type { RaceState } from "./state.ts";

/** Whose sockets an instance holds in one room. */
export interface LocalPresence {
  instanceId: string;
  connected: ReadonlySet<string>;
  /** Those who have only just connected. They take their seat over from any other instance, whose socket may be dead. */
  arrived: ReadonlySet<string>;
}

export interface Seat {
  raceId: string;
  playerId: string;
}

/** Of the instance that a seat names. It is made only if the seat still names `was`. */
interface Correction extends Seat {
  was: string | null;
  becomes: string | null;
  at: string;
}

/**
 * What would make stored presence agree with this instance's sockets. Since it compares states instead of recording
 * events, it also mends whatever an outage left wrong.
 */
export function correctionsOf({ race, members }: RaceState, here: LocalPresence, now: number): Correction[] {
  return members.flatMap(({ playerId, instanceId: was }) => {
    const becomes = here.connected.has(playerId) ? here.instanceId : null;
    const isDue = becomes ? was === null || here.arrived.has(playerId) : was === here.instanceId;
    return isDue && was !== becomes ? { raceId: race.id, playerId, was, becomes, at: isoTime(now) } : [];
  });
}

/** One statement under the rooms' locks, in which an owner who is back hosts again. Says of each room if it was locked. */
function prepareWrite(ifLocked: "skip" | "wait"): (db: Db, rooms: Correction[][]) => Promise<boolean[]> {
  const statement = prepared<{ id: string }>(
    `store_presence_or_${ifLocked}`,
    sql`
      with sent as (
        select * from json_to_recordset(${sql.placeholder("rows")}::json)
          as sent("raceId" uuid, "playerId" uuid, was uuid, becomes uuid, at timestamptz)),
      locked as (
        select held.id from (select distinct "raceId" from sent) as asked, lateral (
          select id from races where id = "raceId" for no key update ${sql.raw(ifLocked === "skip" ? "skip locked" : "")}
        ) as held),
      seated as (
        update race_members set instance_id = becomes, absent_since = case when becomes is null then at end
        from sent
        where race_id = any(array(select id from locked)) and race_id = "raceId" and player_id = "playerId"
          and instance_id is not distinct from was
        returning sent.*),
      changed as (
        update races set version = version + 1, changed_at = (select max(at) from seated), host_id = case
          when exists (select from seated where "raceId" = id and "playerId" = owner_id and becomes is not null)
          then owner_id else host_id end
        where id = any(array(select "raceId" from seated)))
      select id from locked`,
  );
  return async (db, rooms) => {
    const ids = new Set((await statement(db, { rows: JSON.stringify(rooms.flat()) })).map(({ id }) => id));
    return rooms.map((room) => room.every(({ raceId }) => ids.has(raceId)));
  };
}

const [writeOrSkip, writeOrWait] = [prepareWrite("skip"), prepareWrite("wait")];
const writeInGroup = perDatabase((db) => inGroups((rooms: Correction[][]) => writeOrSkip(db, rooms)));

/** For one room. Rooms that come together share a commit, which passes over a locked one so as not to wait for it. */
export async function writePresence(db: Db, corrections: Correction[]): Promise<void> {
  if (!(await writeInGroup(db)(corrections))) await writeOrWait(db, [corrections]);
}

/** Every device of those whom a clock runs against: in a race under way, or awaited in a quick match. */
export function racingDevices(db: Db): Promise<(Seat & { code: string; tokenHash: string })[]> {
  return rowsOf(
    db,
    sql`select r.code, t.hash as "tokenHash", r.id as "raceId", m.player_id as "playerId"
      from ${races} r,
        lateral (select player_id from ${raceMembers} where race_id = r.id and role = 'seated' offset 0) m,
        lateral (select hash from ${tokens} where player_id = m.player_id offset 0) t
      where r.finished_at is null and (r.starts_at is not null or r.is_quick_match)`,
  );
}

/** Starts the absence of these players anew. One whose row is locked is being seated, or comes up again. */
export async function excuseAbsence(db: Db, seats: Seat[], now: number): Promise<void> {
  if (seats.length === 0) return;
  await db.execute(sql`
    update ${raceMembers} set absent_since = ${isoTime(now)}::timestamptz
    where (race_id, player_id) in (
      select away.* from json_to_recordset(${JSON.stringify(seats)}::json) as asked("raceId" uuid, "playerId" uuid), lateral (
        select race_id, player_id from ${raceMembers}
        where race_id = "raceId" and player_id = "playerId" and instance_id is null for no key update skip locked
      ) as away)`);
}
