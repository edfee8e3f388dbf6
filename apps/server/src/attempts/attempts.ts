import { startPlay, takeSnapshot } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import { type Attempt, DUEL_LIMITS, type OwnAttemptReply, type Player } from "@dawnboard/protocol";
import type { Challenges, StoredChallenge } from "../challenges/index.ts";
import { type Clock, isoTime } from "../platform/clock.ts";
import type { Db } from "../platform/db/db.ts";
import { ApiError } from "../platform/http/api-error.ts";
import { unauthenticated } from "../platform/http/credentials.ts";
import { howKnown, markAttempt } from "./known-boards.ts";
import { findAttemptByToken, findAttemptOfPlayer, insertAttempt, readEvents, type StoredAttempt } from "./queries.ts";

export function raceNotStarted(): ApiError {
  return new ApiError("race-not-started", "The race has not started.");
}

/** Whether the player could still be ranked on a challenge, as far as their own attempt and knowledge go. */
export async function isRankAtStake(
  db: Db,
  playerId: string,
  challenge: StoredChallenge,
  now: number,
): Promise<boolean> {
  if (now >= challenge.finalAt || (await howKnown(db, playerId, challenge))) return false;
  const stored = await findAttemptOfPlayer(db, challenge.id, playerId);
  return stored ? stored.attempt.status === "playing" : now < challenge.closesAt;
}

export class Attempts {
  constructor(
    private readonly db: Db,
    private readonly challenges: Challenges,
    private readonly clock: Clock,
  ) {}

  /** Starts the player's one attempt and its clock, or gives the one that they already have. */
  async start(
    challengeId: string,
    player: Player,
    { onlyIfRanked = false }: { onlyIfRanked?: boolean },
  ): Promise<{ attempt: Attempt; isNew: boolean }> {
    const challenge = await this.challenges.opened(challengeId);
    const { id, kind, game, board, closesAt, voidReason } = challenge;
    const startedAt = this.clock.now();
    // Other challenges stay to be played unranked, as the archive.
    const isPastDuel = kind === "duel" && startedAt >= closesAt;
    const isTooLate = isPastDuel || (onlyIfRanked && (startedAt >= closesAt || voidReason !== null));
    const snapshot = takeSnapshot(startPlay(GAMES[game], board));
    const made = isTooLate
      ? null
      : await insertAttempt(this.db, { challengeId: id, playerId: player.id, startedAt, snapshot });
    const foreknown = startedAt < closesAt && (await howKnown(this.db, player.id, { board }));
    if (foreknown) await markAttempt(this.db, player.id, id, foreknown);
    const stored = made
      ? { attempt: made, challenge, result: null }
      : await findAttemptOfPlayer(this.db, id, player.id);
    if (!stored && isPastDuel) {
      const message = `This duel closed at ${isoTime(closesAt)}: a duel is open for ${DUEL_LIMITS.days} days.`;
      throw new ApiError("challenge-closed", message);
    }
    if (!stored && isTooLate) {
      const cause = voidReason === null ? "has closed" : "was voided";
      throw new ApiError("challenge-closed", `This challenge ${cause}, so a new attempt would not be ranked.`);
    }
    // Only a player deleted this instant has none.
    if (!stored) throw unauthenticated();
    return { attempt: await this.describe(stored), isNew: made !== null };
  }

  async ofPlayer(challengeId: string, player: Player | null): Promise<OwnAttemptReply> {
    const challenge = await this.challenges.shown(challengeId);
    if (!player) return { attempt: null };
    const stored = await findAttemptOfPlayer(this.db, challenge.id, player.id);
    const foreknown = stored ? stored.attempt.foreknown : await howKnown(this.db, player.id, challenge);
    return { attempt: stored && (await this.describe(stored)), foreknown: foreknown ?? undefined };
  }

  /** Someone else's attempt is answered like one that does not exist. */
  async owned(tokenHash: string, id: string): Promise<StoredAttempt> {
    const found = await findAttemptByToken(this.db, tokenHash, id);
    if (found === "unknown-token") throw unauthenticated();
    if (found === "unknown-attempt") throw new ApiError("not-found", `You have no attempt ${id}.`);
    // A race's attempts are stored when its countdown begins, and nobody may see the board until that ends.
    if (found.challenge.kind === "race" && this.clock.now() < found.attempt.startedAt) throw raceNotStarted();
    return found;
  }

  async describe({ attempt, challenge, result }: StoredAttempt): Promise<Attempt> {
    const showsSolution = attempt.status !== "playing" && this.challenges.isFinal(challenge);
    return {
      id: attempt.id,
      challengeId: attempt.challengeId,
      game: challenge.game,
      board: challenge.board,
      startedAt: isoTime(attempt.startedAt),
      endedAt: attempt.endedAt === null ? null : isoTime(attempt.endedAt),
      status: attempt.status,
      events: await readEvents(this.db, attempt.id, 0, attempt.moveCount),
      result,
      solution: showsSolution ? challenge.solution : undefined,
    };
  }
}
