import type { MoveEvent } from "@dawnboard/engine";
import type { Replay } from "@dawnboard/protocol";
import { and, eq } from "drizzle-orm";
import { RESULT_COLUMNS } from "../attempts/index.ts";
import { batchesOf, storedLog } from "../packing/index.ts";
import { asRowId, type Db } from "../platform/db/db.ts";
import { attempts, challenges, players, results } from "../platform/db/schema.ts";

export async function findAttempt(
  db: Db,
  challengeId: string,
  playerId: string,
): Promise<{ id: string; bannedAt: number | null } | undefined> {
  const [found] = await db
    .select({ id: attempts.id, bannedAt: players.bannedAt })
    .from(attempts)
    .innerJoin(players, eq(players.id, attempts.playerId))
    .where(and(eq(attempts.challengeId, challengeId), eq(attempts.playerId, asRowId(playerId))));
  return found;
}

export interface TimedBatch {
  /** From the start of the attempt, on the server's clock. */
  arrivedMs: number;
  events: MoveEvent[];
}

export async function readTimedLog(
  db: Db,
  attemptId: string,
): Promise<(Omit<Replay, "steps"> & { batches: TimedBatch[] }) | null> {
  const [found] = await db
    .select({
      player: { id: players.id, name: players.name },
      game: challenges.game,
      board: challenges.board,
      status: attempts.status,
      result: RESULT_COLUMNS,
      startedAt: attempts.startedAt,
      log: storedLog(attempts.id),
    })
    .from(attempts)
    .innerJoin(players, eq(players.id, attempts.playerId))
    .innerJoin(challenges, eq(challenges.id, attempts.challengeId))
    .leftJoin(results, eq(results.attemptId, attempts.id))
    .where(eq(attempts.id, asRowId(attemptId)));
  if (!found) return null;
  const { startedAt, log, ...replay } = found;
  const timed = batchesOf(log).map(({ receivedAt, events }) => ({ arrivedMs: receivedAt - startedAt, events }));
  return { ...replay, batches: timed };
}
