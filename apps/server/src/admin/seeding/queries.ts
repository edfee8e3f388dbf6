import type { GameId } from "@dawnboard/engine";
import { and, between, count, desc, eq, gt, lt, or, type SQL, sql } from "drizzle-orm";
import type { NewChallenge, StoredChallenge } from "../../challenges/index.ts";
import type { Db } from "../../platform/db/db.ts";
import { attempts, challenges, rerolls, results } from "../../platform/db/schema.ts";

export interface Planned {
  challenge: StoredChallenge;
  starts: number;
}

/** Any number, as long as every instance uses the same. */
const PLANNING_LOCK = 0x706c616e;

/** Puts admins' changes in a line, so that two cannot seed one day at once. */
export function withPlanLocked<Outcome>(db: Db, work: (tx: Db) => Promise<Outcome>): Promise<Outcome> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${PLANNING_LOCK})`);
    return work(tx);
  });
}

export async function countStarts(db: Db, id: string): Promise<number> {
  const [row] = await db.select({ total: count() }).from(attempts).where(eq(attempts.challengeId, id));
  return row?.total ?? 0;
}

/** The lock also holds back any new attempt, so the count stays true until the commit. */
export async function lockChallenge(
  tx: Db,
  which: { id: string } | { game: GameId; date: string },
): Promise<Planned | null> {
  const condition: SQL | undefined =
    "id" in which ? eq(challenges.id, which.id) : and(eq(challenges.game, which.game), eq(challenges.date, which.date));
  const [row] = await tx.select().from(challenges).where(condition).for("update");
  return row ? { challenge: row as StoredChallenge, starts: await countStarts(tx, row.id) } : null;
}

/** Null if the day has just been given its automatic challenge. */
export async function insertChallenge(tx: Db, challenge: NewChallenge): Promise<StoredChallenge | null> {
  const [row] = await tx.insert(challenges).values(challenge).onConflictDoNothing().returning();
  return (row as StoredChallenge | undefined) ?? null;
}

export async function insertReroll(tx: Db, reroll: typeof rerolls.$inferInsert): Promise<void> {
  await tx.insert(rerolls).values(reroll);
}

export async function updateChallenge(tx: Db, id: string, change: Partial<NewChallenge>): Promise<void> {
  await tx.update(challenges).set(change).where(eq(challenges.id, id));
}

export async function deleteChallenge(tx: Db, id: string): Promise<void> {
  await tx.delete(challenges).where(eq(challenges.id, id));
}

/** The dailies of some dates, and the events that are open at any time between two instants. */
export async function plannedBetween(
  db: Db,
  dates: [string, string],
  [from, to]: [number, number],
): Promise<Planned[]> {
  const isEvent = and(eq(challenges.kind, "event"), gt(challenges.closesAt, from), lt(challenges.opensAt, to));
  const rows = await db
    .select({ challenge: challenges, starts: db.$count(attempts, eq(attempts.challengeId, challenges.id)) })
    .from(challenges)
    .where(or(between(challenges.date, ...dates), isEvent))
    .orderBy(challenges.opensAt);
  return rows as Planned[];
}

/** Those of these days that have a challenge. */
export async function storedOnDays(
  db: Db,
  days: { game: GameId; date: string }[],
): Promise<{ challenge: StoredChallenge; isPlayed: boolean }[]> {
  const listed = JSON.stringify(days.map(({ game, date }) => ({ game, date })));
  // As an array of probes, whatever the planner believes of a table that a schedule has just filled.
  const ids = sql`array(select (select id from challenges own where own.date = day.date and own.game = day.game)
    from json_to_recordset(${listed}::text::json) as day (game text, date date))`;
  const isPlayed = sql<boolean>`exists (select from attempts where challenge_id = challenges.id offset 0)`;
  const rows = await db.select({ challenge: challenges, isPlayed }).from(challenges).where(sql`id = any (${ids})`);
  return rows as { challenge: StoredChallenge; isPlayed: boolean }[];
}

export type Reroll = typeof rerolls.$inferSelect;

/** Reads them all, since each was made by hand. Gives a day's, the latest first. */
export async function rerollsByDay(db: Db): Promise<(game: GameId, date: string) => Reroll[]> {
  const all = await db.select().from(rerolls).orderBy(desc(rerolls.id));
  return (game, date) => all.filter((reroll) => reroll.date === date && reroll.game === game);
}

export async function solveFigures(db: Db, id: string): Promise<{ solves: number; medianMs: number | null }> {
  const [row] = await db
    .select({
      solves: count(),
      medianMs: sql<number | null>`round(percentile_cont(0.5) within group (order by ${results.durationMs}))`,
    })
    .from(attempts)
    .innerJoin(results, eq(results.attemptId, attempts.id))
    .where(eq(attempts.challengeId, id));
  return row ?? { solves: 0, medianMs: null };
}
