import type { GameId } from "@dawnboard/engine";
import { type QuickMatchReply, RACE_LIMITS } from "@dawnboard/protocol";
import type { Db } from "../../platform/db/db.ts";
import { ApiError } from "../../platform/http/api-error.ts";
import { isBanned } from "../../players/index.ts";
import { insertRace } from "../store/queries.ts";
import type { RaceStore } from "../store/store.ts";
import { lockSeekers, NEW_RATING, putSeeker, ratingOf, rivalsFor, type Seeker, takeSeeker } from "./queries.ts";
import { haveMetTooOften } from "./ratings.ts";

/** A seeker who has not asked again for this long is offered to nobody. */
const ATTENTION_MS = 5000;
/** How long a place in the queue, or a match, is kept for someone who has stopped asking. */
const KEPT_MS = 30_000;
const PATIENCE_MS = 60_000;
/** All seekers share one lock, so they wait in one line, as the changes to one room do. */
const SEEKERS = "seekers";

/** How far in rating a player will reach. */
function rangeOf({ since }: Seeker, now: number): number {
  return 100 + Math.floor(Math.max(0, now - since) / 40);
}

/** The queue is a table and seekers ask again every second, so any instance can answer and none has to push. */
export class QuickMatch {
  constructor(private readonly store: RaceStore) {}

  async seek(playerId: string, game: GameId): Promise<QuickMatchReply> {
    if (await isBanned(this.store.db, playerId)) {
      await this.cancel(playerId);
      throw new ApiError("banned", "An admin has banned this player, who cannot use quick match.");
    }
    return this.store.transaction(SEEKERS, async (tx) => {
      const now = this.store.clock.now();
      await lockSeekers(tx, now - KEPT_MS);
      const earlier = await takeSeeker(tx, playerId);
      if (earlier?.raceCode) return { status: "matched", code: earlier.raceCode };
      const since = earlier?.game === game ? earlier.since : now;
      const { rating } = (await ratingOf(tx, game, playerId, now)) ?? NEW_RATING;
      const seeker = { playerId, game, rating, since, seenAt: now, raceCode: null };
      const code = await this.pair(tx, seeker, now);
      if (code) return { status: "matched", code };
      if (now - since >= PATIENCE_MS) return { status: "nobody-came" };
      await putSeeker(tx, seeker);
      return { status: "waiting", waitedMs: now - since, range: rangeOf(seeker, now) };
    });
  }

  cancel(playerId: string): Promise<void> {
    return this.store.transaction(SEEKERS, async (tx) => {
      await lockSeekers(tx, this.store.clock.now() - KEPT_MS);
      await takeSeeker(tx, playerId);
    });
  }

  private async pair(tx: Db, seeker: Seeker, now: number): Promise<string | null> {
    const isNear = (other: Seeker): boolean =>
      Math.abs(other.rating - seeker.rating) <= Math.max(rangeOf(seeker, now), rangeOf(other, now));
    const rival = (await rivalsFor(tx, seeker, now - ATTENTION_MS)).find(isNear);
    if (!rival) return null;
    const terms = { game: seeker.game, difficulty: "medium", timeLimitMinutes: RACE_LIMITS.minutes.usual } as const;
    const seats = [rival, seeker].map(({ playerId }) => ({ playerId, role: "seated" as const }));
    const unratedBecause = (await haveMetTooOften(tx, rival.playerId, seeker.playerId, now)) ? "met-too-often" : null;
    const race = { ...terms, isQuickMatch: true, hostId: null, earlierWins: {}, unratedBecause } as const;
    const { code: raceCode } = await insertRace(tx, race, seats, now);
    await putSeeker(tx, { ...rival, raceCode });
    return raceCode;
  }
}
