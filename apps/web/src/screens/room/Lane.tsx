import "./lanes.css";
import type { RoomPlayer } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { formatProgress, formatRaceTime } from "../../race/format.ts";
import { raceText } from "../../race/text.ts";
import { standingsText } from "../../standings/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import { roomText } from "./text.ts";

interface LaneProps {
  racer: RoomPlayer;
  /** Where they stand at the moment. */
  place?: number;
  isMine: boolean;
  /** Left out where there is little room. */
  isExtra?: boolean;
}

/** How far one player has got, in words and as a bar. */
export function Lane({ racer, place, isMine, isExtra }: LaneProps): VNode {
  const { name, progress, status, time, connected } = racer;
  const isAway = !connected && status === "playing";
  return (
    <li class="lane" data-status={status} data-extra={isExtra} aria-current={isMine || undefined}>
      {place !== undefined && <span class="lane-place figures">{place}</span>}
      <bdi>{isMine ? standingsText().you : name}</bdi>
      <span class="lane-figure figures">
        {(time || isAway) && <Icon name={time ? "check" : "offline"} />}
        {isAway && <span class="spoken">{roomText().offline}</span>}
        {time ? formatRaceTime(time.totalMs) : status === "gave-up" ? raceText().gaveUp : formatProgress(progress)}
      </span>
      <span class="lane-bar" style={{ "--progress": progress }} />
    </li>
  );
}
