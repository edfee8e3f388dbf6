import "../room/lanes.css";
import type { Play, Rules } from "@dawnboard/engine";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PlaySession } from "../../play/session.ts";
import { formatProgress } from "../../race/format.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { standingsText } from "../../standings/text.ts";
import { formatDuration } from "../../text/format.ts";
import { ghostText } from "./text.ts";

const LOOK_EVERY_MS = 200;

/** The ghost runs on the player's own clock, so it waits while they pause. Like a live rival, it shows no cell. */
export function GhostLanes({ rules, session, ghost }: { rules: Rules; session: PlaySession; ghost: Timeline }): VNode {
  const text = ghostText();
  const [recorded, setRecorded] = useState(() => ghost.at(session.elapsedMs()));
  useEffect(() => {
    const timer = setInterval(() => setRecorded(ghost.at(session.elapsedMs())), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [ghost, session]);

  const { board, play } = session.state.value;
  const lane = (name: string, { status, position }: Play, isMine: boolean): VNode => {
    const progress = rules.progress(board, position);
    return (
      <li class="lane" data-status={status} aria-current={isMine || undefined}>
        <bdi>{name}</bdi>
        <span class="lane-figure figures">
          {status === "solved" && !isMine ? formatDuration(ghost.endMs) : formatProgress(progress)}
        </span>
        <span class="lane-bar" style={{ "--progress": progress }} />
      </li>
    );
  };
  return (
    <ol class="rivals" aria-label={text.progress}>
      {lane(standingsText().you, play, true)}
      {lane(`${text.recording} · ${ghost.replay.player.name}`, recorded, false)}
    </ol>
  );
}
