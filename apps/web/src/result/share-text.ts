import type { Challenge, Result } from "@dawnboard/protocol";
import { gameName } from "../games/registry.ts";
import { commonText } from "../text/common.ts";
import { formatDuration, formatNumber } from "../text/format.ts";
import { placingText } from "./placing-text.ts";

/** It is given nothing of the board, so it can spoil nothing. */
export function shareText(challenge: Challenge, result: Result, place?: { rank: number; total: number }): string {
  const common = commonText();
  const { score, durationMs, mistakes, hints, standing } = result;
  const lines = [
    ["Dawnboard", gameName(challenge.game), challenge.date ?? challenge.title ?? common.event],
    [
      common.points(score),
      formatDuration(durationMs),
      mistakes > 0 && common.mistakes(mistakes),
      hints > 0 && common.hints(hints),
      standing === "unranked" && placingText().unranked,
    ],
    [place && `${placingText().rank} ${formatNumber(place.rank)} ${placingText().of(place.total)}`],
    // The server takes a browser's moves only from its public address, so that is where this page is.
    [`${location.origin}/challenges/${challenge.id}`],
  ];
  return lines
    .map((parts) => parts.filter(Boolean).join(" · "))
    .filter(Boolean)
    .join("\n");
}
