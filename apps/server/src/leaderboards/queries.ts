import type { Player } from "@dawnboard/protocol";
import { and, count, eq, type SQL, sql } from "drizzle-orm";
import { isoTime } from "../clock.ts";
import type { Db } from "../db/database.ts";
import { attempts, players, results } from "../db/schema.ts";
import { PLAYER } from "../players/queries.ts";

/** What places a result among the others, in order of weight. */
export interface RankKey {
  score: number;
  hints: number;
  durationMs: number;
  finishedAt: number;
  playerId: string;
}

export interface RankedResult extends RankKey {
  player: Player;
  mistakes: number;
}

/** The columns of the index `results_ranking`, after the challenge. */
const ORDER = [results.negatedScore, results.hints, results.durationMs, results.finishedAt, results.playerId];

const RANKED_RESULT = {
  score: results.score,
  hints: results.hints,
  durationMs: results.durationMs,
  finishedAt: results.finishedAt,
  playerId: results.playerId,
  mistakes: results.mistakes,
  player: PLAYER,
};

function rankedIn(challengeId: string): SQL {
  // A literal, so that the planner can match the partial index.
  return sql`${results.challengeId} = ${challengeId} and ${results.standing} = 'ranked'`;
}

function compared(operator: "<=" | ">", { score, hints, durationMs, finishedAt, playerId }: RankKey): SQL {
  const key = sql`(${-score}, ${hints}, ${durationMs}, ${isoTime(finishedAt)}, ${playerId})`;
  return sql`(${sql.join(ORDER, sql`, `)}) ${sql.raw(operator)} ${key}`;
}

/** How many results there are, or how many down to and including `key`. */
export async function countRanked(db: Db, challengeId: string, key?: RankKey): Promise<number> {
  const [row] = await db
    .select({ total: count() })
    .from(results)
    .where(and(rankedIn(challengeId), key && compared("<=", key)));
  return row?.total ?? 0;
}

export function pageOfRanked(db: Db, challengeId: string, limit: number, after?: RankKey): Promise<RankedResult[]> {
  return db
    .select(RANKED_RESULT)
    .from(results)
    .innerJoin(players, eq(players.id, results.playerId))
    .where(and(rankedIn(challengeId), after && compared(">", after)))
    .orderBy(...ORDER)
    .limit(limit);
}

export async function rankedResultOf(db: Db, challengeId: string, playerId: string): Promise<RankedResult | null> {
  const [row] = await db
    .select(RANKED_RESULT)
    .from(attempts)
    .innerJoin(results, eq(results.attemptId, attempts.id))
    .innerJoin(players, eq(players.id, attempts.playerId))
    .where(and(eq(attempts.challengeId, challengeId), eq(attempts.playerId, playerId), eq(results.standing, "ranked")));
  return row ?? null;
}

/** The key of the result that stands `places` above `key`, if there is one. */
export async function keyAbove(
  db: Db,
  challengeId: string,
  key: RankKey,
  places: number,
): Promise<RankKey | undefined> {
  const { player: _player, mistakes: _mistakes, ...rankKey } = RANKED_RESULT;
  const [row] = await db
    .select(rankKey)
    .from(results)
    .where(and(rankedIn(challengeId), compared("<=", key)))
    .orderBy(...ORDER.map((column) => sql`${column} desc`))
    .offset(places)
    .limit(1);
  return row;
}
