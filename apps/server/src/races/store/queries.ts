import { type Puzzle, startPlay, takeSnapshot } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import { and, count, eq, isNull, sql } from "drizzle-orm";
import type { Db } from "../../platform/db/db.ts";
import { attempts, challenges, players, raceMembers, races } from "../../platform/db/schema.ts";
import { newCode } from "../../platform/secrets.ts";
import type { Member, Race } from "./state.ts";

const CODE_LENGTH = 6;

export type NewRace = Pick<
  Race,
  "game" | "difficulty" | "timeLimitMinutes" | "isQuickMatch" | "hostId" | "earlierWins"
> &
  Partial<Pick<Race, "unratedBecause" | "ownerId" | "matchId" | "round" | "plan" | "plannerId">>;
export type NewMember = Pick<Member, "playerId" | "role"> & Partial<Pick<Member, "seatOrder" | "absentSince">>;

export async function insertRace(
  tx: Db,
  race: NewRace,
  members: NewMember[],
  now: number,
): Promise<Pick<Race, "id" | "code">> {
  for (;;) {
    const [row] = await tx
      .insert(races)
      .values({ ...race, code: newCode(CODE_LENGTH), createdAt: now, changedAt: now })
      .onConflictDoNothing()
      .returning({ id: races.id, code: races.code });
    if (!row) continue;
    const rows = members.map((member) => ({ seatOrder: 0, absentSince: now, ...member, raceId: row.id }));
    if (rows.length > 0) await tx.insert(raceMembers).values(rows);
    return row;
  }
}

export async function playerExists(db: Db, playerId: string): Promise<boolean> {
  return (await db.$count(players, eq(players.id, playerId))) > 0;
}

/** Locks the host's row, so that rooms opened at the same moment are counted one after the other. */
export async function countOpenRooms(tx: Db, hostId: string): Promise<number> {
  await tx.select({ id: players.id }).from(players).where(eq(players.id, hostId)).for("no key update");
  const [row] = await tx
    .select({ total: count() })
    .from(races)
    .where(and(eq(races.hostId, hostId), isNull(races.finishedAt)));
  return row?.total ?? 0;
}

/** Takes the race's row lock, which puts all changes to one room in a line. */
export async function lockRace(tx: Db, id: string, now: number): Promise<void> {
  await tx
    .update(races)
    .set({ version: sql`${races.version} + 1`, changedAt: now })
    .where(eq(races.id, id));
}

export async function updateRace(tx: Db, id: string, change: Partial<Race>): Promise<void> {
  await tx.update(races).set(change).where(eq(races.id, id));
}

export async function deleteRace(tx: Db, id: string): Promise<void> {
  await tx.delete(races).where(eq(races.id, id));
}

type MemberRow = typeof raceMembers.$inferInsert;

export async function putMember(tx: Db, member: MemberRow): Promise<void> {
  await tx
    .insert(raceMembers)
    .values(member)
    .onConflictDoUpdate({ target: [raceMembers.raceId, raceMembers.playerId], set: member });
}

/** Every member's row, unless a player is named. */
export async function updateMembers(
  tx: Db,
  raceId: string,
  change: Partial<MemberRow>,
  playerId?: string,
): Promise<void> {
  const isNamed = playerId === undefined ? undefined : eq(raceMembers.playerId, playerId);
  await tx
    .update(raceMembers)
    .set(change)
    .where(and(eq(raceMembers.raceId, raceId), isNamed));
}

type Placing = Pick<MemberRow, "playerId" | "place" | "points" | "raceTimeMs">;

/** One statement, since a full room's fifty would hold the embedded database for too long. */
export async function placeMembers(tx: Db, raceId: string, placings: Placing[]): Promise<void> {
  await tx.execute(sql`
    update ${raceMembers} set place = given.place, points = given.points, race_time_ms = "raceTimeMs"
    from json_to_recordset(${JSON.stringify(placings)}::json) as given("playerId" uuid, place int, points int, "raceTimeMs" int)
    where race_id = ${raceId} and player_id = "playerId"`);
}

export async function deleteMember(tx: Db, raceId: string, playerId: string): Promise<void> {
  await tx.delete(raceMembers).where(and(eq(raceMembers.raceId, raceId), eq(raceMembers.playerId, playerId)));
}

interface Deal extends Puzzle {
  level: number;
  startsAt: number;
  endsAt: number;
}

/** Stores the board as a challenge, and an ordinary attempt at it for each player. */
export async function insertDeal(
  tx: Db,
  { id, game, difficulty }: Race,
  deal: Deal,
  playerIds: string[],
): Promise<void> {
  const { level, board, solution, startsAt, endsAt } = deal;
  const times = { opensAt: startsAt, closesAt: endsAt, finalAt: endsAt };
  await tx.insert(challenges).values({ id, game, kind: "race", difficulty, level, board, solution, ...times });
  const snapshot = takeSnapshot(startPlay(GAMES[game], board));
  const attempt = { challengeId: id, startedAt: startsAt, status: "playing", moveCount: 0, snapshot } as const;
  await tx.insert(attempts).values(playerIds.map((playerId) => ({ ...attempt, playerId })));
  await updateRace(tx, id, { startsAt, endsAt });
}

/**
 * Everyone's, unless a player is named. A move that is being committed meanwhile either lands before this or finds its
 * attempt expired.
 */
export async function expireAttempts(tx: Db, id: string, endedAt: number, playerId?: string): Promise<void> {
  const isNamed = playerId === undefined ? undefined : eq(attempts.playerId, playerId);
  await tx
    .update(attempts)
    .set({ status: "expired", endedAt })
    .where(and(eq(attempts.challengeId, id), eq(attempts.status, "playing"), isNamed));
}

export async function closeAttempts(tx: Db, id: string, finishedAt: number): Promise<void> {
  await expireAttempts(tx, id, finishedAt);
  await tx.update(challenges).set({ closesAt: finishedAt, finalAt: finishedAt }).where(eq(challenges.id, id));
  await updateRace(tx, id, { finishedAt });
}
