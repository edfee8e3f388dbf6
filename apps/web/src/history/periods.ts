import { locale } from "../text/language.ts";

// Dates here are the server's calendar dates. They are handled in UTC so that the device's zone cannot move them.

const DAY_MS = 86_400_000;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** From 0 for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function datesOf(month: string): string[] {
  return Array.from({ length: 31 }, (_, day) => addDays(`${month}-01`, day)).filter((date) => date.startsWith(month));
}

export function dateFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(locale(), { ...options, timeZone: "UTC" });
}

export function formatMonth(date: string): string {
  return dateFormat({ month: "long", year: "numeric" }).format(new Date(date));
}
