import type { LeaguePeriod } from "@dawnboard/protocol";
import { formatDate, writeDate, writeDateRange } from "../../text/format.ts";

/** The first date of the period that lies `steps` periods after the one holding `date`. Weeks start on Monday. */
export function periodStart(period: LeaguePeriod, date: string, steps = 0): string {
  const day = new Date(date);
  if (period === "month") day.setUTCMonth(day.getUTCMonth() + steps, 1);
  else if (period === "week") day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7) + 7 * steps);
  else day.setUTCDate(day.getUTCDate() + steps);
  return day.toISOString().slice(0, 10);
}

export function periodName(period: LeaguePeriod, date: string): string {
  if (period === "day") return formatDate(date);
  const first = periodStart(period, date);
  if (period === "month") return writeDate(first, { month: "long", year: "numeric", timeZone: "UTC" });
  return writeDateRange(first, periodStart("day", first, 6), { day: "numeric", month: "short", timeZone: "UTC" });
}
