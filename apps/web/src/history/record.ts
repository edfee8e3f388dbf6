import type { ChallengeRecord } from "@dawnboard/protocol";
import { commonText } from "../text/common.ts";
import { historyText } from "./text.ts";

export type Mark = keyof ReturnType<typeof historyText>["marks"];

export function markOf({ challenge, status, result }: ChallengeRecord): Mark {
  if (challenge.voidReason !== undefined) return "voided";
  if (result) return result.standing;
  if (status === null) return "new";
  return status === "playing" ? "playing" : "unsolved";
}

export function recordInWords(record: ChallengeRecord): string {
  const mark = historyText().marks[markOf(record)];
  return record.result ? `${mark}, ${commonText().points(record.result.score)}` : mark;
}
