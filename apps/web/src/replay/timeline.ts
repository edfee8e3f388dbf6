import { applyEvent, type Play, type Rules, startPlay } from "@dawnboard/engine";
import type { Replay } from "@dawnboard/protocol";

/** A replay folded once, so that any moment of it can be shown at once. */
export class Timeline {
  /** When each move was made. */
  readonly times: number[];
  private readonly plays: Play[];

  constructor(
    rules: Rules,
    readonly replay: Replay,
  ) {
    let play = startPlay(rules, replay.board);
    this.plays = [play];
    for (const { event } of replay.steps) {
      play = applyEvent(rules, replay.board, play, event);
      this.plays.push(play);
    }
    this.times = replay.steps.map(({ atMs }) => atMs);
  }

  get endMs(): number {
    return this.times.at(-1) ?? 0;
  }

  /** With the first `moveCount` moves made. */
  after(moveCount: number): Play {
    return this.plays[moveCount] as Play;
  }

  at(ms: number): Play {
    return this.after(countUpTo(this.times, ms));
  }
}

/** How many of these rising times have come by `ms`. */
export function countUpTo(times: readonly number[], ms: number): number {
  return times.findLastIndex((time) => time <= ms) + 1;
}
