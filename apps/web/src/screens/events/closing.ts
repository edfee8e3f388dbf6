import type { Challenge } from "@dawnboard/protocol";
import { isClosed } from "../../standings/phase.ts";
import { writeDate } from "../../text/format.ts";
import { eventsText } from "./text.ts";

/** In the device's own time zone. */
export function closingInWords(event: Challenge): string {
  const text = eventsText();
  if (event.voidReason !== undefined) return text.voided;
  const when = writeDate(event.closesAt, { dateStyle: "medium", timeStyle: "short" });
  return isClosed(event) ? text.closed(when) : text.closes(when);
}
