import "./replay.css";
import type { Replay } from "@dawnboard/protocol";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { GameView } from "../games/game-view.ts";
import { commonText } from "../text/common.ts";
import { Transport } from "./Transport.tsx";
import { replayText } from "./text.ts";
import { Timeline } from "./timeline.ts";
import { usePlayback } from "./use-playback.ts";

interface ReplayViewerProps {
  game: GameView;
  /** One replay, or two to show on one clock. A new array is folded anew, so keep it between renders. */
  replays: readonly Replay[];
  /** What stands above each board. */
  headingOf?(replay: Replay, side: number): ComponentChildren;
}

function Side({ game, timeline, moveCount }: { game: GameView; timeline: Timeline; moveCount: number }): VNode {
  const text = replayText();
  const { board, steps, status } = timeline.replay;
  const { position, hints } = timeline.after(moveCount);
  const isOver = moveCount === steps.length;
  return (
    <>
      <game.Diagram board={board} position={position} />
      <figcaption>
        <b data-solved={isOver && status === "solved"}>
          {isOver ? text.ending[status] : text.move(moveCount, steps.length)}
        </b>
        <span>
          {commonText().mistakes(game.rules.mistakes(board, position))}
          {hints > 0 && ` · ${commonText().hints(hints)}`}
        </span>
      </figcaption>
    </>
  );
}

/** Shows logs move by move. It fetches nothing, so any screen can use it. */
export function ReplayViewer({ game, replays, headingOf }: ReplayViewerProps): VNode {
  const { timelines, moves, times } = useMemo(() => {
    const timelines = replays.map((replay) => new Timeline(game.rules, replay));
    const moves = timelines.flatMap((each, side) => each.times.map((ms) => ({ ms, side }))).sort((a, b) => a.ms - b.ms);
    return { timelines, moves, times: moves.map(({ ms }) => ms) };
  }, [game, replays]);
  const playback = usePlayback(times);
  const made = moves.slice(0, playback.shown);
  return (
    <section class="card replay" aria-label={replayText().replay} data-sides={replays.length}>
      <div class="replay-sides">
        {timelines.map((timeline, side) => (
          <figure key={side}>
            {headingOf?.(timeline.replay, side)}
            <Side game={game} timeline={timeline} moveCount={made.filter((move) => move.side === side).length} />
          </figure>
        ))}
      </div>
      <Transport playback={playback} />
    </section>
  );
}
