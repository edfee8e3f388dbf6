import type { Play } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import type { Logger } from "pino";
import type { StoredAttempt } from "../../attempts/index.ts";
import { describeFailure } from "../../platform/errors.ts";
import { updatePacers } from "../pacers/queries.ts";
import { rateRace } from "../ratings/ratings.ts";
import { hasNextRound, pointsFor } from "../store/matches.ts";
import { closeAttempts, placeMembers, updateRace } from "../store/queries.ts";
import { readRace } from "../store/reading.ts";
import { endingOf, type Member, placeOf, type RaceState, racersIn, seatedIn } from "../store/state.ts";
import type { LockedRace, RaceStore } from "../store/store.ts";
import { openQuickMatchesOf } from "./history-queries.ts";
import { openNextRoom } from "./next-room.ts";

/** A player who is being deleted has given up now, unless they did so earlier. */
function leaving(member: Member, now: number): Member {
  const { run, absentSince } = member;
  if (!run || run.status === "gave-up") return member;
  return { ...member, absentSince: absentSince ?? now, run: { ...run, status: "gave-up", endedAt: now } };
}

function isAnyonePlaying(state: RaceState): boolean {
  return seatedIn(state).some(({ run }) => run?.status === "playing");
}

/** Gives the places, points and ratings, and opens a match's next round. The lock and `finishedAt` see that it happens once. */
export async function finishRace(locked: LockedRace, deletedId?: string): Promise<void> {
  const { tx, race, now } = locked;
  if (race.finishedAt !== null || race.startsAt === null || race.endsAt === null) return;
  const finishedAt = Math.min(Math.max(now, race.startsAt), race.endsAt);
  await closeAttempts(tx, race.id, finishedAt);
  // Nobody waits for a pacer: once every person is done, it is given the time that was left.
  const stoppedMs = (isAnyonePlaying(locked) ? finishedAt : race.endsAt) - race.startsAt;
  if (locked.pacers.length > 0) await updatePacers(tx, race.id, { stoppedMs });
  // Read again, now that no attempt can change.
  const stored = await readRace(tx, race.id);
  if (!stored) return;
  const members = stored.members.map((member) => (member.playerId === deletedId ? leaving(member, now) : member));
  const state = { ...stored, members };
  const people = [];
  for (const racer of racersIn(state)) {
    const place = placeOf(state, racer);
    const placing = { place, ...pointsFor(race, racer, place) };
    if (racer.pacer) await updatePacers(tx, race.id, placing, racer.playerId);
    else people.push({ ...placing, playerId: racer.playerId });
  }
  await placeMembers(tx, race.id, people);
  const unratedBecause = race.isQuickMatch ? await rateRace(tx, state, now) : null;
  await updateRace(tx, race.id, { ending: endingOf(state, deletedId), unratedBecause });
  const placed = hasNextRound(race) && (await readRace(tx, race.id));
  if (placed) await openNextRoom({ ...placed, tx, now }, null);
}

/** Ends the quick matches of a player who is about to be deleted, while there are still two ratings to work from. */
export async function concedeQuickMatches(store: RaceStore, playerId: string): Promise<void> {
  for (const raceId of await openQuickMatchesOf(store.db, playerId, store.clock.now())) {
    await store.change(raceId, (locked) => finishRace(locked, playerId));
  }
}

export async function finishIfOver(locked: LockedRace): Promise<void> {
  const { endsAt } = locked.race;
  if (endsAt !== null && (locked.now >= endsAt || !isAnyonePlaying(locked))) await finishRace(locked);
}

/** Passes a committed batch on to its race, if it has one. */
export function reportMoves(store: RaceStore, { attempt, challenge }: StoredAttempt, play: Play, logger: Logger): void {
  if (challenge.kind !== "race") return;
  const { challengeId: raceId, playerId } = attempt;
  if (play.status === "playing") {
    const progress = GAMES[challenge.game].progress(challenge.board, play.position);
    store.progress.publish(attempt.id, { raceId, playerId, moveCount: play.moveCount, progress });
    return;
  }
  // The move stands whatever happens here, and the sweeper finishes a race that this fails to.
  store.change(raceId, finishIfOver).catch((error: unknown) => {
    logger.warn({ cause: describeFailure(error) }, "the end of a run was not announced");
  });
}
