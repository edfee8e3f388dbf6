import type { GameId } from "@dawnboard/engine";
import { and, desc, eq, gt, gte, isNotNull, lte, or, sql } from "drizzle-orm";
import { asRowId, type Db, inGroups, perDatabase } from "../platform/db/db.ts";
import { challenges, dailyChoices, rerolls } from "../platform/db/schema.ts";
import type { Day } from "./days.ts";

/** Holds the board and its solution, so it never goes into a reply as it is. */
export type StoredChallenge = typeof challenges.$inferSelect & { kind: "daily" | "event" | "duel" };
export type NewChallenge = typeof challenges.$inferInsert;

function isPublic(challenge: typeof challenges.$inferSelect): challenge is StoredChallenge {
  return challenge.kind !== "race";
}

/** A crowd asks for the same one, so those who come together share its row. */
const challengeById = perDatabase((db) => {
  const statement = db
    .select()
    .from(challenges)
    .where(eq(challenges.id, sql.placeholder("id")))
    .prepare("challenge_by_id");
  return inGroups(async (ids: string[]) => {
    const rows = await Promise.all([...new Set(ids)].map((id) => statement.execute({ id })));
    const found = rows.flat().filter(isPublic);
    return ids.map((id) => found.find((challenge) => challenge.id === id) ?? null);
  });
});

export function findChallenge(db: Db, id: string): Promise<StoredChallenge | null> {
  return challengeById(db)(asRowId(id));
}

export async function lastDayOpened(db: Db, now: number): Promise<Day | null> {
  const [last] = await db
    .select({ date: challenges.date, opensAt: challenges.opensAt, closesAt: challenges.closesAt })
    .from(challenges)
    .where(and(isNotNull(challenges.date), lte(challenges.opensAt, now)))
    .orderBy(desc(challenges.date))
    .limit(1);
  return last?.date ? { ...last, date: last.date } : null;
}

export async function dailiesOn(db: Db, date: string): Promise<StoredChallenge[]> {
  return (await db.select().from(challenges).where(eq(challenges.date, date))).filter(isPublic);
}

export async function eventsShown(db: Db, now: number, limit: number): Promise<StoredChallenge[]> {
  const isShown = and(eq(challenges.kind, "event"), or(lte(challenges.opensAt, now), eq(challenges.announced, true)));
  const rows = await db.select().from(challenges).where(isShown).orderBy(desc(challenges.closesAt)).limit(limit);
  return rows.filter(isPublic);
}

/** Those that open after `from`, and no later than `to`. */
export async function eventsAnnounced(db: Db, from: number, to: number): Promise<StoredChallenge[]> {
  const opens = and(eq(challenges.kind, "event"), gt(challenges.opensAt, from), lte(challenges.opensAt, to));
  return (
    await db
      .select()
      .from(challenges)
      .where(and(opens, eq(challenges.announced, true)))
  ).filter(isPublic);
}

/** Those of `date` and later that have yet to open. */
export async function unopenedDailies(db: Db, date: string, now: number): Promise<StoredChallenge[]> {
  const unopened = and(gte(challenges.date, date), gt(challenges.opensAt, now));
  return (await db.select().from(challenges).where(unopened)).filter(isPublic);
}

export async function retimeChallenge(
  db: Db,
  id: string,
  times: Pick<StoredChallenge, "opensAt" | "closesAt" | "finalAt">,
): Promise<void> {
  await db.update(challenges).set(times).where(eq(challenges.id, id));
}

/** Leaves alone a daily that another instance has just stored. */
export async function insertDaily(db: Db, daily: NewChallenge): Promise<void> {
  await db.insert(challenges).values(daily).onConflictDoNothing();
}

/** The latest first. */
export function rerollsOf(db: Db, game: GameId, date: string): Promise<(typeof rerolls.$inferSelect)[]> {
  const isTheDay = and(eq(rerolls.game, game), eq(rerolls.date, date));
  return db.select().from(rerolls).where(isTheDay).orderBy(desc(rerolls.id));
}

type DailyChoice = typeof dailyChoices.$inferSelect;

/** The latest first. */
export function readDailyChoices(db: Db): Promise<DailyChoice[]> {
  return db.select().from(dailyChoices).orderBy(desc(dailyChoices.startsOn));
}

export async function storeDailyChoice(tx: Db, choice: DailyChoice): Promise<void> {
  await tx.insert(dailyChoices).values(choice).onConflictDoUpdate({ target: dailyChoices.startsOn, set: choice });
}
