import type { AttemptStatus, Standing, Streak } from "@dawnboard/protocol";

/** A daily that was not voided, and what one player did with it. */
export interface StreakDay {
  closesAt: number;
  finalAt: number;
  startedAt: number | null;
  status: AttemptStatus | null;
  standing: Standing | null;
}

function canStillBeRanked({ closesAt, finalAt, startedAt, status }: StreakDay, now: number): boolean {
  if (startedAt === null) return now < closesAt;
  return status === "playing" && startedAt < closesAt && now < finalAt;
}

/** `days` are one game's, oldest first. A date that is not among them neither counts nor breaks. */
export function streakOver(days: readonly StreakDay[], now: number): Omit<Streak, "game"> {
  const settled = days.slice(0, days.findLastIndex((day) => !canStillBeRanked(day, now)) + 1);
  let current = 0;
  let best = 0;
  for (const { standing } of settled) {
    current = standing === "ranked" || standing === "held" ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}
