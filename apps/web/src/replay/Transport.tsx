import type { VNode } from "preact";
import { formatDuration } from "../text/format.ts";
import { Icon } from "../ui/Icon.tsx";
import { replayText } from "./text.ts";
import { type Playback, SPEEDS } from "./use-playback.ts";

const SCRUB_STEP_MS = 1000;

/** Play, pause, scrub, step and speed. */
export function Transport({ playback }: { playback: Playback }): VNode {
  const text = replayText();
  const { ms, endMs, shown, moveCount, isPlaying, speed } = playback;
  const lastStop = Math.max(1, Math.ceil(endMs / SCRUB_STEP_MS));
  const faster = SPEEDS.find((each) => each > speed) ?? SPEEDS[0];
  return (
    <div class="transport">
      <div>
        <span class="figures">{formatDuration(ms)}</span>
        <input
          type="range"
          aria-label={text.position}
          aria-valuetext={`${formatDuration(ms)}, ${text.move(shown, moveCount)}`}
          max={lastStop}
          value={shown >= moveCount ? lastStop : Math.floor(ms / SCRUB_STEP_MS)}
          onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber * SCRUB_STEP_MS)}
        />
        <span class="figures">{formatDuration(endMs)}</span>
      </div>
      <div>
        <button type="button" class="button" aria-label={text.previous} onClick={() => playback.step(-1)}>
          <Icon name="back" />
        </button>
        <button type="button" class="button button-main" disabled={moveCount === 0} onClick={playback.toggle}>
          <Icon name={isPlaying ? "pause" : "play"} />
          {isPlaying ? text.pause : text.play}
        </button>
        <button type="button" class="button" aria-label={text.next} onClick={() => playback.step(1)}>
          <Icon name="forward" />
        </button>
        <button type="button" class="button figures" onClick={() => playback.setSpeed(faster)}>
          <span class="spoken">{text.speed} </span>
          {speed}×
        </button>
      </div>
    </div>
  );
}
