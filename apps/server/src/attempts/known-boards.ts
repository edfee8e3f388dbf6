import { createHash } from "node:crypto";
import type { Foreknown } from "@dawnboard/protocol";
import { and, eq, gt, inArray, sql } from "drizzle-orm";
import type { Db } from "../platform/db/db.ts";
import { asked, grouped } from "../platform/db/prepared.ts";
import { attempts, challenges, knownBoards } from "../platform/db/schema.ts";

interface WithBoard {
  board: unknown;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function digestOf({ board }: WithBoard): string {
  return createHash("sha256").update(JSON.stringify(board, withSortedKeys)).digest("base64url");
}

/** Nearly every player knows none, which spares working out the digest. */
const boardsKnown = grouped<{ playerId: string }>(
  "knows_boards",
  sql`
    select nth from ${asked(`"playerId" uuid`)}, lateral (
      select from known_boards where player_id = "playerId" limit 1) as known`,
);

export async function howKnown(db: Db, playerId: string, board: WithBoard): Promise<Foreknown | null> {
  if (!(await boardsKnown(db, { playerId }))) return null;
  const isIt = and(eq(knownBoards.playerId, playerId), eq(knownBoards.digest, digestOf(board)));
  return (await db.select({ how: knownBoards.how }).from(knownBoards).where(isIt))[0]?.how ?? null;
}

/** An attempt that has ended keeps its standing. */
export async function markAttempt(db: Db, playerId: string, challengeId: string, foreknown: Foreknown): Promise<void> {
  const isTheirs = and(eq(attempts.playerId, playerId), eq(attempts.challengeId, challengeId));
  await db
    .update(attempts)
    .set({ foreknown })
    .where(and(isTheirs, eq(attempts.status, "playing")));
}

/**
 * Call it before the boards are sent. It stores them and then looks for attempts, while a start stores its attempt and
 * then looks for its board, so whichever comes second finds the other.
 */
export async function learnBoards(
  db: Db,
  { playerId, how, since }: { playerId: string; how: Foreknown; since: number },
  boards: WithBoard[],
): Promise<void> {
  const digests = new Set(boards.map(digestOf));
  if (digests.size === 0) return;
  await db
    .insert(knownBoards)
    .values([...digests].map((digest) => ({ playerId, digest, how, since })))
    .onConflictDoUpdate({
      target: [knownBoards.playerId, knownBoards.digest],
      set: { how },
      setWhere: eq(knownBoards.how, "saw"),
    });
  const isAtStake = and(inArray(challenges.kind, ["daily", "event"]), gt(challenges.finalAt, since));
  const underWay = await db
    .select({ id: challenges.id, board: challenges.board })
    .from(attempts)
    .innerJoin(challenges, eq(challenges.id, attempts.challengeId))
    .where(and(eq(attempts.playerId, playerId), eq(attempts.status, "playing"), isAtStake));
  for (const challenge of underWay) {
    if (digests.has(digestOf(challenge))) await markAttempt(db, playerId, challenge.id, how);
  }
}
