import type { MoveEvent, Snapshot } from "@dawnboard/engine";
import type { Result } from "@dawnboard/protocol";
import { and, eq, gt, lt, sql } from "drizzle-orm";
import { isoTime } from "../platform/clock.ts";
import { asRowId, type Db, inGroups, perDatabase } from "../platform/db/db.ts";
import { asked, grouped } from "../platform/db/prepared.ts";
import { attempts, challenges, moveBatches, results, tokens } from "../platform/db/schema.ts";

const { score, durationMs, mistakes, hints, standing } = results;

/** Selects a `Result`. */
export const RESULT_COLUMNS = { score, durationMs, mistakes, hints, standing };

/** An attempt with all that is needed to judge its next move. */
export interface StoredAttempt {
  attempt: typeof attempts.$inferSelect;
  challenge: Pick<typeof challenges.$inferSelect, keyof typeof STORED_ATTEMPT.challenge>;
  result: Result | null;
}

interface NewAttempt {
  challengeId: string;
  playerId: string;
  startedAt: number;
  snapshot: Snapshot;
}

const { placeholder } = sql;

const STORED_ATTEMPT = {
  attempt: attempts,
  challenge: {
    kind: challenges.kind,
    game: challenges.game,
    level: challenges.level,
    board: challenges.board,
    solution: challenges.solution,
    closesAt: challenges.closesAt,
    finalAt: challenges.finalAt,
  },
  result: RESULT_COLUMNS,
};

type Found = StoredAttempt | "unknown-token" | "unknown-attempt";

/** Gives one answer for each pair, in order. */
function prepareFindByTokens(db: Db): (pairs: { hash: string; id: string }[]) => Promise<Found[]> {
  // Each join is a look-up by key, and its limit keeps it one. A plain join may be planned as a scan of the whole table.
  const token = db.select().from(tokens).where(eq(tokens.hash, sql`asked.hash`));
  const attempt = db
    .select()
    .from(attempts)
    .where(and(eq(attempts.id, sql`asked.id`), eq(attempts.playerId, tokens.playerId)));
  const challenge = db.select().from(challenges).where(eq(challenges.id, attempts.challengeId));
  const result = db.select().from(results).where(eq(results.attemptId, attempts.id));
  const query = db
    .select({ nth: sql<number>`asked.nth`, ...STORED_ATTEMPT })
    .from(asked("hash text, id uuid"))
    .crossJoinLateral(token.limit(1).as("tokens"))
    .leftJoinLateral(attempt.limit(1).as("attempts"), sql`true`)
    .leftJoinLateral(challenge.limit(1).as("challenges"), sql`true`)
    .leftJoinLateral(result.limit(1).as("results"), sql`true`)
    .prepare("attempts_by_token");

  return async (pairs) => {
    const rows = await query.execute({ asked: JSON.stringify(pairs.map((pair, nth) => ({ ...pair, nth }))) });
    const found = pairs.map((): Found => "unknown-token");
    for (const { nth, attempt, challenge, result } of rows) {
      found[nth] = attempt && challenge ? { attempt, challenge, result } : "unknown-attempt";
    }
    return found;
  };
}

const attemptsByToken = perDatabase((db) => inGroups(prepareFindByTokens(db)));

/** Checks the token in the same query, so that a move costs one read. */
export function findAttemptByToken(db: Db, tokenHash: string, id: string): Promise<Found> {
  return attemptsByToken(db)({ hash: tokenHash, id: asRowId(id) });
}

const attemptOfPlayer = perDatabase((db) =>
  db
    .select(STORED_ATTEMPT)
    .from(attempts)
    .innerJoin(challenges, eq(challenges.id, attempts.challengeId))
    .leftJoin(results, eq(results.attemptId, attempts.id))
    .where(and(eq(attempts.challengeId, placeholder("challengeId")), eq(attempts.playerId, placeholder("playerId"))))
    .prepare("attempt_of_player"),
);

export async function findAttemptOfPlayer(
  db: Db,
  challengeId: string,
  playerId: string,
): Promise<StoredAttempt | null> {
  return (await attemptOfPlayer(db).execute({ challengeId, playerId }))[0] ?? null;
}

// In the order of their keys, so that two groups cannot wait for each other.
const insertInGroup = grouped<Omit<NewAttempt, "startedAt"> & { at: string }, { id: string }>(
  "insert_attempts",
  sql`
    with firsts as (
      select distinct on ("challengeId", "playerId") *
      from ${asked(`"challengeId" uuid, "playerId" uuid, at timestamptz, snapshot json`)}
      order by "challengeId", "playerId", nth),
    made as (
      insert into attempts (challenge_id, player_id, started_at, status, move_count, snapshot)
      select "challengeId", "playerId", at, 'playing', 0, snapshot from firsts
      on conflict do nothing returning id, challenge_id, player_id)
    select nth, id from firsts join made on challenge_id = "challengeId" and player_id = "playerId"`,
);

/** Null if the player already has an attempt at that challenge. */
export async function insertAttempt(db: Db, attempt: NewAttempt): Promise<StoredAttempt["attempt"] | null> {
  const { startedAt, ...rest } = attempt;
  const made = await insertInGroup(db, { ...rest, at: isoTime(startedAt) });
  return made ? { ...attempt, id: made.id, status: "playing", moveCount: 0, endedAt: null, foreknown: null } : null;
}

const batchesBetween = perDatabase((db) =>
  db
    .select({ fromMove: moveBatches.fromMove, events: moveBatches.events })
    .from(moveBatches)
    .where(
      and(
        eq(moveBatches.attemptId, placeholder("attemptId")),
        gt(moveBatches.toMove, placeholder("from")),
        lt(moveBatches.fromMove, placeholder("to")),
      ),
    )
    .orderBy(moveBatches.toMove)
    .prepare("move_batches_between"),
);

/** The events from move `from` up to but not including move `to`. */
export async function readEvents(db: Db, attemptId: string, from: number, to: number): Promise<MoveEvent[]> {
  if (from >= to) return [];
  const rows = await batchesBetween(db).execute({ attemptId, from, to });
  const first = rows[0]?.fromMove ?? from;
  return rows.flatMap((row) => row.events).slice(from - first, to - first);
}
