import type { Difficulty } from "@dawnboard/engine";
import { DateTime } from "luxon";

/** How long after its day closes an attempt already begun can still be ranked. */
export const GRACE_MS = 3_600_000;

export interface Day {
  date: string;
  opensAt: number;
  closesAt: number;
}

export function difficultyOn(date: string): Difficulty {
  const { weekday } = DateTime.fromISO(date, { zone: "utc" });
  if (weekday === 1) return "easy";
  if (weekday <= 3) return "medium";
  return weekday <= 6 ? "hard" : "expert";
}

export function addDays(date: string, days: number): string {
  return DateTime.fromISO(date, { zone: "utc" }).plus({ days }).toFormat("yyyy-MM-dd");
}

function startOf(date: string, zone: string): number {
  return DateTime.fromISO(date, { zone }).startOf("day").toMillis();
}

/**
 * The day that holds `now`, given the last one opened. After a change of zone that day keeps its times, and the
 * next begins where it ends, so no date is repeated and no moment is left without a board.
 */
export function dayAt(now: number, zone: string, last: Day | null): Day {
  if (last && now < last.closesAt) return last;
  const localDate = DateTime.fromMillis(now, { zone }).toFormat("yyyy-MM-dd");
  const followsLast = last !== null && localDate <= addDays(last.date, 1);
  const date = followsLast ? addDays(last.date, 1) : localDate;
  const opensAt = followsLast ? last.closesAt : Math.max(startOf(date, zone), last?.closesAt ?? 0);
  return { date, opensAt, closesAt: startOf(addDays(date, 1), zone) };
}

/** Any day's times, in line with today's, which may have been set in another zone. */
export function dayOf(date: string, zone: string, today: Day): Day {
  if (date === today.date) return { date, opensAt: today.opensAt, closesAt: today.closesAt };
  const [opensAt, closesAt] = [startOf(date, zone), startOf(addDays(date, 1), zone)];
  if (date < today.date)
    return { date, opensAt: Math.min(opensAt, today.opensAt), closesAt: Math.min(closesAt, today.opensAt) };
  const isTomorrow = date === addDays(today.date, 1);
  return {
    date,
    opensAt: isTomorrow ? today.closesAt : Math.max(opensAt, today.closesAt),
    closesAt: Math.max(closesAt, today.closesAt),
  };
}
