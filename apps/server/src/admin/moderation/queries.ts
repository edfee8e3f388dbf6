import {
  MODERATION_PAGE,
  type PlayerSearchQuery,
  type PlayerSearchReply,
  type ReviewedResult,
  type ReviewReply,
} from "@dawnboard/protocol";
import { and, asc, count, desc, eq, inArray, isNotNull, isNull, lte, ne, or, type SQL, sql } from "drizzle-orm";
import { RESULT_COLUMNS } from "../../attempts/index.ts";
import { isoTime } from "../../platform/clock.ts";
import { asRowId, type Db, rowsOf } from "../../platform/db/db.ts";
import { attempts, challenges, decisions, players, results } from "../../platform/db/schema.ts";
import { keysOf, PLAYER } from "../../players/index.ts";

/** Which results to list, and in what order. */
interface Listing {
  where: SQL | undefined;
  order: SQL[];
}

/** Approving a banned player's result, or a voided challenge's, would change nothing, so those wait out of sight. */
export const HELD: Listing = {
  where: and(sql`${results.standing} = 'held'`, isNull(players.bannedAt), isNull(challenges.voidReason)),
  order: [asc(results.finishedAt)],
};

export function narrowed({ where, order }: Listing, condition: SQL | undefined): Listing {
  return { where: and(where, condition), order };
}

export function ofChallenge(id: string): Listing {
  return {
    where: eq(attempts.challengeId, id),
    order: [desc(results.score), asc(results.durationMs), asc(results.finishedAt)],
  };
}

/** A duel under way is its players' own business, unless a result in it needs a ruling or has had one. */
export function ofPlayer(id: string, now: number): Listing {
  const isShown = or(ne(challenges.kind, "duel"), lte(challenges.finalAt, now), ne(results.standing, "ranked"));
  return {
    where: and(eq(attempts.playerId, id), ne(challenges.kind, "race"), isShown),
    order: [desc(results.finishedAt)],
  };
}

export function ofAttempts(ids: string[]): Listing {
  return { where: inArray(attempts.id, ids.map(asRowId)), order: [] };
}

export function ofPlayersIn(challengeId: string, playerIds: string[]): Listing {
  const ids = sql`array(select (select id from attempts own where challenge_id = ${challengeId} and player_id = wanted)
    from unnest(${`{${playerIds.join()}}`}::text::uuid[]) wanted)`;
  return { where: sql`${attempts.id} = any (${ids})`, order: [] };
}

export async function readResults(
  db: Db,
  { where, order }: Listing,
  limit: number,
  offset = 0,
): Promise<ReviewedResult[]> {
  const rows = await db
    .select({
      attemptId: attempts.id,
      player: PLAYER,
      isBanned: sql<boolean>`${players.bannedAt} is not null`,
      challenge: { id: challenges.id, game: challenges.game, date: challenges.date, title: challenges.title },
      isDuel: sql<boolean>`${challenges.kind} = 'duel'`,
      result: RESULT_COLUMNS,
      moveCount: attempts.moveCount,
      foreknown: attempts.foreknown,
      finishedAt: results.finishedAt,
      voidReason: challenges.voidReason,
    })
    .from(results)
    .innerJoin(attempts, eq(attempts.id, results.attemptId))
    .innerJoin(players, eq(players.id, attempts.playerId))
    .innerJoin(challenges, eq(challenges.id, attempts.challengeId))
    .where(where)
    .orderBy(...order, attempts.id)
    .limit(limit)
    .offset(offset);
  const ids = rows.map(({ attemptId }) => attemptId);
  const made = await db.select().from(decisions).where(inArray(decisions.attemptId, ids)).orderBy(decisions.id);
  const latest = new Map(made.map(({ attemptId, verdict, reason }) => [attemptId, { verdict, reason }]));
  return rows.map((row) => {
    const decision = latest.get(row.attemptId) ?? null;
    const foreknown = row.foreknown ?? undefined;
    // Otherwise, only lateness or a race leaves a result unranked with nobody having decided so.
    const isLate = row.result.standing === "unranked" && decision === null && !foreknown;
    const decisionCount = made.filter(({ attemptId }) => attemptId === row.attemptId).length;
    const voidReason = row.voidReason ?? undefined;
    return { ...row, finishedAt: isoTime(row.finishedAt), isLate, foreknown, decision, decisionCount, voidReason };
  });
}

export async function listResults(db: Db, listing: Listing, offset: number): Promise<ReviewReply> {
  const [counted] = await db
    .select({ total: count() })
    .from(results)
    .innerJoin(attempts, eq(attempts.id, results.attemptId))
    .innerJoin(players, eq(players.id, attempts.playerId))
    .innerJoin(challenges, eq(challenges.id, attempts.challengeId))
    .where(listing.where);
  return { results: await readResults(db, listing, MODERATION_PAGE, offset), total: counted?.total ?? 0 };
}

/** Players first and in order, as deleting an account does, so that the two cannot deadlock. */
export async function lockResults(tx: Db, attemptIds: string[]): Promise<void> {
  const isChosen = inArray(results.attemptId, attemptIds.map(asRowId));
  const owners = tx.select({ id: results.playerId }).from(results).where(isChosen);
  await tx
    .select({ id: players.id })
    .from(players)
    .where(inArray(players.id, owners))
    .orderBy(players.id)
    .for("key share");
  await tx.select({ id: results.attemptId }).from(results).where(isChosen).orderBy(results.attemptId).for("update");
}

export async function storeDecision(
  tx: Db,
  decision: typeof decisions.$inferInsert,
  standing: ReviewedResult["result"]["standing"],
): Promise<void> {
  await tx.insert(decisions).values(decision);
  await tx.update(results).set({ standing }).where(eq(results.attemptId, decision.attemptId));
}

/** The players on a challenge's leaderboard, in its order. As one text, which is far quicker to read than many rows. */
export async function rankedPlayers(db: Db, challengeId: string): Promise<string[]> {
  const [row] = await rowsOf<{ ids: string | null }>(
    db,
    sql`select string_agg(player_id::text, ',' order by key) as ids from standings where board = ${challengeId}`,
  );
  return row?.ids?.split(",") ?? [];
}

export interface Starter {
  playerId: string;
  attemptId: string;
  /** Null with no result. */
  finishedAt: number | null;
}

/** A page of those who started a challenge, by player. */
export function startersAfter(
  db: Db,
  challengeId: string,
  after: string | undefined,
  limit: number,
): Promise<Starter[]> {
  return rowsOf(
    db,
    sql`select player_id::text as "playerId", id::text as "attemptId",
        (select extract(epoch from finished_at)::float8 from results where attempt_id = a.id) as "finishedAt"
      from (select id, player_id from attempts
        where challenge_id = ${challengeId} ${after ? sql`and player_id > ${after}` : sql``}
        order by player_id limit ${limit}) a
      order by player_id`,
  );
}

export type StoredPlayer = typeof players.$inferSelect;

function matching(search: string): SQL | undefined {
  return or(
    eq(players.id, asRowId(search)),
    sql`strpos(${players.nameKey}, ${keysOf(search).nameKey}) > 0`,
    sql`strpos(lower(${players.name}), lower(${search})) > 0`,
  );
}

/** The name that was typed comes first, then the newest players. */
export async function searchPlayers(db: Db, { search, only, offset }: PlayerSearchQuery): Promise<PlayerSearchReply> {
  const where = and(search ? matching(search) : undefined, only && isNotNull(players.bannedAt));
  const exactFirst = search ? [desc(eq(players.nameKey, keysOf(search).nameKey))] : [];
  const solves = sql<number>`(select count(*)::int from attempts a join challenges c on c.id = a.challenge_id
    where a.player_id = players.id and a.status = 'solved' and c.kind in ('daily', 'event'))`;
  const rows = await db
    .select({ id: players.id, name: players.name, createdAt: players.createdAt, bannedAt: players.bannedAt, solves })
    .from(players)
    .where(where)
    .orderBy(...exactFirst, desc(players.createdAt), players.id)
    .limit(MODERATION_PAGE)
    .offset(offset);
  return {
    players: rows.map((row) => ({
      ...row,
      createdAt: isoTime(row.createdAt),
      bannedAt: row.bannedAt === null ? null : isoTime(row.bannedAt),
    })),
    total: await db.$count(players, where),
  };
}

export async function findPlayer(db: Db, id: string): Promise<StoredPlayer | undefined> {
  const [player] = await db
    .select()
    .from(players)
    .where(eq(players.id, asRowId(id)));
  return player;
}

export async function setBannedAt(tx: Db, id: string, bannedAt: number | null): Promise<void> {
  await tx.update(players).set({ bannedAt }).where(eq(players.id, id));
}
