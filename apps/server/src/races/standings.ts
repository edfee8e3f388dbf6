import { GAMES } from "@dawnboard/engine/games";
import type { RaceTime, RatingChange } from "@dawnboard/protocol";
import { type Member, type Race, type RaceState, type Run, seatedIn } from "./state.ts";

/** Null unless the board was solved. */
export function raceTimeOf(
  { game, startsAt }: Pick<Race, "game" | "startsAt">,
  run: Pick<Run, "status" | "mistakes" | "endedAt"> | null,
): RaceTime | null {
  if (run?.status !== "solved" || run.endedAt === null || startsAt === null) return null;
  const durationMs = Math.max(0, run.endedAt - startsAt);
  const penaltyMs = run.mistakes * GAMES[game].racePenaltyMs;
  return { durationMs, mistakes: run.mistakes, penaltyMs, totalMs: durationMs + penaltyMs };
}

export function ratingChangeOf(member: Pick<Member, "ratingBefore" | "ratingAfter">): RatingChange | null {
  const { ratingBefore: before, ratingAfter: after } = member;
  return before === null || after === null ? null : { before, after };
}

/** When a player gave up, or went away for good. Running out of time is neither. */
function stayedUntil({ run, absentSince }: Member): number {
  const never = Number.MAX_SAFE_INTEGER;
  return run?.status === "gave-up" ? Math.min(run.endedAt ?? never, absentSince ?? never) : never;
}

/** Lower is better, column by column. In a quick match, whoever leaves first has lost, however far they had got. */
function sortKey(race: Race, member: Member): number[] {
  const { run } = member;
  const time = raceTimeOf(race, run);
  if (time) return [0, time.totalMs, time.durationMs];
  return [1, race.isQuickMatch ? -stayedUntil(member) : 0, -(run?.progress ?? 0), run?.mistakes ?? 0];
}

function compare(race: Race, a: Member, b: Member): number {
  const other = sortKey(race, b);
  const differences = sortKey(race, a).map((value, column) => value - (other[column] ?? 0));
  return differences.find((difference) => difference !== 0) ?? 0;
}

/** Solvers by race time, then the rest by progress and fewer mistakes. The id parts a dead heat. */
export function inFinishingOrder(state: RaceState): Member[] {
  return seatedIn(state).sort((a, b) => compare(state.race, a, b) || (a.playerId < b.playerId ? -1 : 1));
}

/** What `a` scores against `b` in a rated race: 1, ½ or 0. */
export function outcomeOf(race: Race, a: Member, b: Member): number {
  const anySolved = a.run?.status === "solved" || b.run?.status === "solved";
  const lead = anySolved ? -compare(race, a, b) : stayedUntil(a) - stayedUntil(b);
  return (Math.sign(lead) + 1) / 2;
}

/** Wins by player, this race included once it is finished. Only a solve wins. */
export function winsSoFar({ race, members }: RaceState): Record<string, number> {
  const winner = members.find(({ place, run }) => place === 1 && run?.status === "solved");
  if (!winner) return race.earlierWins;
  return { ...race.earlierWins, [winner.playerId]: (race.earlierWins[winner.playerId] ?? 0) + 1 };
}
