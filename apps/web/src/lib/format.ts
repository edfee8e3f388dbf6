import { serverClock } from "./clock.ts";
import { language, locale } from "./language.ts";

export function formatNumber(number: number): string {
  return number.toLocaleString(locale());
}

/** "1, 2 and 3". */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(locale()).format(items);
}

/** Making them takes longer than drawing a move. */
const plurals: Record<string, Intl.PluralRules> = {};

/** "1 stone", "2 stones". French, unlike English, also takes the singular for 0. */
export function counted(count: number, one: string, other: string): string {
  const tag = locale();
  plurals[tag] ??= new Intl.PluralRules(tag);
  return `${formatNumber(count)}\u00a0${plurals[tag].select(count) === "one" ? one : other}`;
}

/** Intl leaves out the ordinal that French gives to the first of a month. */
function joinDate(parts: readonly Intl.DateTimeFormatPart[]): string {
  const hasOrdinal = language.value === "fr" && parts.some(({ type, value }) => type === "month" && /\D/.test(value));
  return parts.map(({ type, value }) => (hasOrdinal && type === "day" && value === "1" ? "1er" : value)).join("");
}

export function writeDate(instant: string, options: Intl.DateTimeFormatOptions): string {
  return joinDate(new Intl.DateTimeFormat(locale(), options).formatToParts(new Date(instant)));
}

export function writeDateRange(from: string, to: string, options: Intl.DateTimeFormatOptions): string {
  return joinDate(new Intl.DateTimeFormat(locale(), options).formatRangeToParts(new Date(from), new Date(to)));
}

/** A challenge's date is the server's calendar date, so the device's time zone must not move it. */
export function formatDate(date: string): string {
  const isThisYear = new Date(date).getUTCFullYear() === new Date(serverClock.now()).getUTCFullYear();
  const words = writeDate(date, {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: isThisYear ? undefined : "numeric",
    timeZone: "UTC",
  });
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** 0:07, 12:34 or 1:02:03. Rounds down, as the score does. */
export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const pad = (part: number): string => String(part % 60).padStart(2, "0");
  return minutes < 60 ? `${minutes}:${pad(seconds)}` : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}

/** Rounds down, so that only a solved board reads 100%. The nudge keeps 0.29 from reading 28%. */
export function formatProgress(progress: number): string {
  return (Math.floor(progress * 100 + 1e-9) / 100).toLocaleString(locale(), { style: "percent" });
}
