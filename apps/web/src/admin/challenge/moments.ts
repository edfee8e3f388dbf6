import type { Challenge } from "@dawnboard/protocol";
import { writeDate, writeDateRange } from "../../text/format.ts";

const MOMENT: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

/** In the device's time zone. */
export function formatMoment(instant: string): string {
  return writeDate(instant, MOMENT);
}

export function formatOpening({ opensAt, closesAt }: Challenge): string {
  return writeDateRange(opensAt, closesAt, MOMENT);
}
