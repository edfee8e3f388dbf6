import {
  and,
  eq,
  gt,
  inArray,
  isNotNull,
  isNull,
  lt,
  lte,
  min,
  notExists,
  notInArray,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Db } from "../../platform/db/db.ts";
import { attempts, instances, raceMembers, races } from "../../platform/db/schema.ts";

const isOpen = isNull(races.finishedAt);
const isConnected = isNotNull(raceMembers.instanceId);

async function openRaces(db: Db, condition: SQL | undefined): Promise<string[]> {
  const rows = await db.select({ id: races.id }).from(races).where(and(isOpen, condition));
  return rows.map(({ id }) => id);
}

function hasNoMember(db: Db, condition: SQL | undefined): SQL {
  return notExists(
    db
      .select({ id: raceMembers.playerId })
      .from(raceMembers)
      .where(and(eq(raceMembers.raceId, races.id), condition)),
  );
}

export function racesOver(db: Db, now: number): Promise<string[]> {
  const playing = db
    .select({ id: attempts.id })
    .from(attempts)
    .where(and(eq(attempts.challengeId, races.id), eq(attempts.status, "playing")));
  return openRaces(db, and(isNotNull(races.startsAt), or(lte(races.endsAt, now), notExists(playing))));
}

/** Lobbies left empty since `emptySince`, and quick matches made before `madeBefore` that never started. */
export function abandonedRooms(db: Db, emptySince: number, madeBefore: number): Promise<string[]> {
  const isDeserted = and(lte(races.changedAt, emptySince), hasNoMember(db, isConnected));
  const fellThrough = and(eq(races.isQuickMatch, true), lte(races.createdAt, madeBefore));
  return openRaces(db, and(isNull(races.startsAt), or(isDeserted, fellThrough)));
}

/** Rooms whose host was deleted or has been absent since `since`, and in which someone could take over. */
export async function roomsWithoutHost(db: Db, since: number): Promise<string[]> {
  const hostsAway = db
    .select({ id: raceMembers.playerId })
    .from(raceMembers)
    .where(and(eq(raceMembers.raceId, races.id), lte(raceMembers.absentSince, since)));
  const nextHosts = db
    .select({ id: raceMembers.raceId })
    .from(raceMembers)
    .where(and(isConnected, eq(raceMembers.role, "seated")));
  // A host who is going over the last race's results has not left.
  const before = alias(races, "before");
  const lingering = db
    .select({ id: before.id })
    .from(raceMembers)
    .innerJoin(before, eq(before.id, raceMembers.raceId))
    .where(
      and(
        eq(raceMembers.playerId, races.hostId),
        eq(before.rematchCode, races.code),
        or(isConnected, gt(raceMembers.absentSince, since)),
      ),
    );
  const lacksHost = or(isNull(races.hostId), and(inArray(races.hostId, hostsAway), notExists(lingering)));
  return openRaces(db, and(eq(races.isQuickMatch, false), lacksHost, inArray(races.id, nextHosts)));
}

/** Those still playing a quick match who have been absent since `since`. */
export function deserters(db: Db, since: number): Promise<{ raceId: string; playerId: string }[]> {
  return db
    .select({ raceId: races.id, playerId: raceMembers.playerId })
    .from(races)
    .innerJoin(raceMembers, eq(raceMembers.raceId, races.id))
    .innerJoin(attempts, and(eq(attempts.challengeId, races.id), eq(attempts.playerId, raceMembers.playerId)))
    .where(
      and(isOpen, eq(races.isQuickMatch, true), lte(raceMembers.absentSince, since), eq(attempts.status, "playing")),
    );
}

/** Marks absent everyone whose instance is gone, and gives their races. A locked row waits for the next turn. */
export async function releaseOrphans(db: Db, now: number): Promise<string[]> {
  const orphans = db
    .select({ raceId: raceMembers.raceId, playerId: raceMembers.playerId })
    .from(raceMembers)
    .where(and(isConnected, notInArray(raceMembers.instanceId, db.select({ id: instances.id }).from(instances))))
    .for("no key update", { skipLocked: true });
  const rows = await db
    .update(raceMembers)
    .set({ instanceId: null, absentSince: now })
    .where(sql`(race_id, player_id) in ${orphans}`)
    .returning({ id: raceMembers.raceId });
  const ids = [...new Set(rows.map(({ id }) => id))];
  if (ids.length > 0) {
    await db
      .update(races)
      .set({ version: sql`${races.version} + 1`, changedAt: now })
      .where(inArray(races.id, ids));
  }
  return ids;
}

export async function saveInstance(db: Db, id: string, times: { seenAt: number; upSince: number }): Promise<void> {
  await db
    .insert(instances)
    .values({ id, ...times })
    .onConflictDoUpdate({ target: instances.id, set: times });
}

/** Of the instances that have been seen after `seenAfter`. */
export async function earliestUpSince(db: Db, seenAfter: number): Promise<number | null> {
  const [row] = await db
    .select({ since: min(instances.upSince) })
    .from(instances)
    .where(gt(instances.seenAt, seenAfter));
  return row?.since ?? null;
}

export async function deleteSilentInstances(db: Db, seenBefore: number): Promise<void> {
  await db.delete(instances).where(lt(instances.seenAt, seenBefore));
}

export async function deleteInstance(db: Db, id: string): Promise<void> {
  await db.delete(instances).where(eq(instances.id, id));
}
