import type { MoveEvent, Snapshot } from "@dawnboard/engine";
import type { AttemptStatus, Result } from "@dawnboard/protocol";
import { and, eq, gt, lt, sql } from "drizzle-orm";
import type { Db } from "../db/database.ts";
import { asRowId } from "../db/ids.ts";
import { attempts, challenges, moveBatches, results, tokens } from "../db/schema.ts";

/** An attempt with all that is needed to judge its next move. */
export interface StoredAttempt {
  attempt: typeof attempts.$inferSelect;
  challenge: Pick<typeof challenges.$inferSelect, keyof typeof STORED_ATTEMPT.challenge>;
  result: Result | null;
}

export interface NewAttempt {
  challengeId: string;
  playerId: string;
  startedAt: number;
  status: AttemptStatus;
  snapshot: Snapshot;
}

export interface AttemptQueries {
  /** Checks the token in the same query, so that a move costs one read. */
  findByToken(tokenHash: string, id: string): Promise<StoredAttempt | "unknown-token" | "unknown-attempt">;
  findOfPlayer(challengeId: string, playerId: string): Promise<StoredAttempt | null>;
  /** False if the player already has an attempt at that challenge. */
  insert(attempt: NewAttempt): Promise<boolean>;
  /** The events from move `from` up to but not including move `to`. */
  events(attemptId: string, from: number, to: number): Promise<MoveEvent[]>;
}

const { placeholder } = sql;

const STORED_ATTEMPT = {
  attempt: attempts,
  challenge: {
    kind: challenges.kind,
    game: challenges.game,
    board: challenges.board,
    solution: challenges.solution,
    closesAt: challenges.closesAt,
    finalAt: challenges.finalAt,
  },
  result: {
    score: results.score,
    durationMs: results.durationMs,
    mistakes: results.mistakes,
    hints: results.hints,
    standing: results.standing,
  },
};

export function attemptQueries(db: Db): AttemptQueries {
  const byToken = db
    .select(STORED_ATTEMPT)
    .from(tokens)
    .leftJoin(attempts, and(eq(attempts.id, placeholder("id")), eq(attempts.playerId, tokens.playerId)))
    .leftJoin(challenges, eq(challenges.id, attempts.challengeId))
    .leftJoin(results, eq(results.attemptId, attempts.id))
    .where(eq(tokens.hash, placeholder("tokenHash")))
    .prepare("attempt_by_token");

  const ofPlayer = db
    .select(STORED_ATTEMPT)
    .from(attempts)
    .innerJoin(challenges, eq(challenges.id, attempts.challengeId))
    .leftJoin(results, eq(results.attemptId, attempts.id))
    .where(and(eq(attempts.challengeId, placeholder("challengeId")), eq(attempts.playerId, placeholder("playerId"))))
    .prepare("attempt_of_player");

  const batches = db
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
    .prepare("move_batches_between");

  return {
    findByToken: async (tokenHash, id) => {
      const [row] = await byToken.execute({ tokenHash, id: asRowId(id) });
      if (!row) return "unknown-token";
      const { attempt, challenge, result } = row;
      return attempt && challenge ? { attempt, challenge, result } : "unknown-attempt";
    },

    findOfPlayer: async (challengeId, playerId) => (await ofPlayer.execute({ challengeId, playerId }))[0] ?? null,

    insert: async (attempt) => {
      const inserted = await db
        .insert(attempts)
        .values({ ...attempt, moveCount: 0 })
        .onConflictDoNothing()
        .returning({ id: attempts.id });
      return inserted.length > 0;
    },

    events: async (attemptId, from, to) => {
      if (from >= to) return [];
      const rows = await batches.execute({ attemptId, from, to });
      const first = rows[0]?.fromMove ?? from;
      return rows.flatMap((row) => row.events).slice(from - first, to - first);
    },
  };
}
