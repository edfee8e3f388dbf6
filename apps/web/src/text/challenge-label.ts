import type { Challenge } from "@dawnboard/protocol";
import { commonText } from "./common.ts";
import { formatDate } from "./format.ts";

/** What tells a challenge from the others of its game. */
export function challengeLabel({ title, date }: Challenge): string {
  return title ?? (date ? formatDate(date) : commonText().event);
}
