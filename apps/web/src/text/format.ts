import { serverClock } from "../clock/server-clock.ts";
import { language, locale } from "./language.ts";

export function formatNumber(number: number): string {
  return number.toLocaleString(locale());
}

/** "1, 2 and 3". */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(locale()).format(items);
}

/** "1 stone", "2 stones". French, unlike English, also takes the singular for 0. */
export function counted(count: number, one: string, other: string): string {
  return `${formatNumber(count)}\u00a0${new Intl.PluralRules(locale()).select(count) === "one" ? one : other}`;
}

/** A challenge's date is the server's calendar date, so the device's time zone must not move it. */
export function formatDate(date: string): string {
  const day = new Date(date);
  const isThisYear = day.getUTCFullYear() === new Date(serverClock.now()).getUTCFullYear();
  const words = day.toLocaleDateString(locale(), {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: isThisYear ? undefined : "numeric",
    timeZone: "UTC",
  });
  // Intl leaves out the ordinal that French gives to the first of a month.
  return words.charAt(0).toUpperCase() + (language.value === "fr" ? words.replace(" 1 ", " 1er ") : words).slice(1);
}

/** 0:07, 12:34 or 1:02:03. Rounds down, as the score does. */
export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const pad = (part: number): string => String(part % 60).padStart(2, "0");
  return minutes < 60 ? `${minutes}:${pad(seconds)}` : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}
