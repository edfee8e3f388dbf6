import type { Challenge } from "@dawnboard/protocol";
import { locale } from "../../text/language.ts";

function momentFormat(): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** In the device's time zone. */
export function formatMoment(instant: string): string {
  return momentFormat().format(new Date(instant));
}

export function formatOpening({ opensAt, closesAt }: Challenge): string {
  return momentFormat().formatRange(new Date(opensAt), new Date(closesAt));
}
