import { type DecisionRequest, type Player, STANDING_AFTER } from "@dawnboard/protocol";
import { isRemoved, issueRecoveryCode, withAccountLocked } from "../../accounts/index.ts";
import { logAdminAction } from "../../admin-log/index.ts";
import type { Ranker } from "../../leaderboards/index.ts";
import type { Clock } from "../../platform/clock.ts";
import { asRowId, type Db } from "../../platform/db/db.ts";
import { ApiError } from "../../platform/http/api-error.ts";
import { nameTaken, readName, renamePlayer } from "../../players/index.ts";
import { isInConsole } from "../organisers/fairness.ts";
import { setOrganiserSince } from "../organisers/queries.ts";
import {
  findPlayer,
  lockResults,
  narrowed,
  ofAttempts,
  readResults,
  type StoredPlayer,
  setBannedAt,
  storeDecision,
} from "./queries.ts";

/** Decisions are only ever added. A later one reverses an earlier, and the archive shows both. */
export class ResultModeration {
  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
    private readonly ranker: Ranker,
  ) {}

  /** All or nothing. Gives how many results changed, once the leaderboards show it. */
  async decide({ attemptIds, verdict, reason: typed, expected }: DecisionRequest): Promise<number> {
    const standing = STANDING_AFTER[verdict];
    const reason = typed || null;
    const changed = await this.db.transaction(async (tx) => {
      await lockResults(tx, attemptIds);
      const found = await readResults(
        tx,
        narrowed(ofAttempts(attemptIds), isInConsole(this.clock.now())),
        attemptIds.length,
      );
      const missing = attemptIds.find((id) => !found.some(({ attemptId }) => attemptId === id));
      if (missing) throw new ApiError("not-found", `Attempt ${missing} has no result. Nothing was changed.`);
      const late = found.find(({ isLate, foreknown }) => isLate || foreknown);
      if (late) {
        const cause = late.foreknown ? "by an organiser who knew the board" : "late or part of a race";
        const message = `Attempt ${late.attemptId} was ${cause}, so it stays unranked. Nothing was changed.`;
        throw new ApiError("never-ranked", message);
      }
      const stale = found.find(
        ({ attemptId, decisionCount }) => (expected?.[attemptId] ?? decisionCount) !== decisionCount,
      );
      if (stale) {
        throw new ApiError("already-decided", `Attempt ${stale.attemptId} was already decided. Nothing was changed.`);
      }
      const decidedAt = this.clock.now();
      const changing = found.filter(({ result }) => result.standing !== standing);
      for (const { attemptId, challenge, player } of changing) {
        await storeDecision(tx, { attemptId, verdict, reason, decidedAt }, standing);
        await logAdminAction(tx, decidedAt, { action: verdict, challenge, playerId: player.id, note: reason });
      }
      return changing.length;
    });
    await this.ranker.drain();
    return changed;
  }
}

export async function knownPlayer(db: Db, id: string): Promise<StoredPlayer> {
  const player = await findPlayer(db, id);
  if (player) return player;
  throw new ApiError("not-found", `There is no player ${id}.`);
}

/** What an admin can do to a player. None of it deletes anything. */
export class PlayerModeration {
  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
    private readonly ranker: Ranker,
  ) {}

  async setBanned(playerId: string, isBanned: boolean, reason?: string): Promise<void> {
    await this.change(playerId, async (tx, { bannedAt }, now) => {
      if (isBanned === (bannedAt !== null)) return;
      await setBannedAt(tx, playerId, isBanned ? now : null);
      await logAdminAction(tx, now, { action: isBanned ? "ban" : "unban", playerId, note: reason || null });
    });
    await this.ranker.catchUp(playerId);
  }

  setOrganiser(playerId: string, isOrganiser: boolean): Promise<void> {
    return this.change(playerId, async (tx, _player, now) => {
      if (isOrganiser && (await isRemoved(tx, playerId))) {
        throw new ApiError("removed-member", "This player was removed from the site. Readmit them first.");
      }
      if (!(await setOrganiserSince(tx, playerId, isOrganiser ? now : null))) return;
      await logAdminAction(tx, now, { action: isOrganiser ? "appoint" : "dismiss", playerId });
    });
  }

  /** The log keeps the former name, so that it can be given back. */
  rename(playerId: string, wanted: string, expected?: string): Promise<Player> {
    const name = readName(wanted);
    return this.change(playerId, async (tx, player, now) => {
      if (name.name !== player.name) {
        if (expected !== undefined && expected !== player.name) {
          throw new ApiError("changed-meanwhile", "This player's name has changed since it was read.");
        }
        if (!(await renamePlayer(tx, playerId, name))) throw nameTaken(name.name);
        await logAdminAction(tx, now, { action: "rename", playerId, note: player.name });
      }
      return { id: playerId, name: name.name };
    });
  }

  issueRecoveryCode(playerId: string): Promise<string> {
    return this.change(playerId, async (tx, _player, now) => {
      await logAdminAction(tx, now, { action: "issue-recovery-code", playerId });
      return issueRecoveryCode(tx, playerId);
    });
  }

  private change<Outcome>(
    id: string,
    apply: (tx: Db, player: StoredPlayer, now: number) => Promise<Outcome>,
  ): Promise<Outcome> {
    return withAccountLocked(this.db, asRowId(id), async (tx) =>
      apply(tx, await knownPlayer(tx, id), this.clock.now()),
    );
  }
}
