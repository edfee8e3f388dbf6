import type { ScoresReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { formatNumber } from "../text/format.ts";
import { placingText } from "./placing-text.ts";

const WIDTH = 300;
const FLOOR = 78;
const TALLEST = 58;

/** How the scores are spread, with the band that holds `score` marked. */
export function ScoreChart({ scores: { bands, total }, score }: { scores: ScoresReply; score: number }): VNode {
  const text = placingText();
  const step = WIDTH / bands.length;
  const most = Math.max(1, ...bands.map(({ count }) => count));
  const heightOf = (count: number): number => (count === 0 ? 1 : Math.max(4, (TALLEST * count) / most));
  const own = bands.findLastIndex(({ lowest }) => lowest <= score);
  const countIn = (from: number, to?: number): number =>
    bands.slice(from, to).reduce((sum, band) => sum + band.count, 0);
  const ownX = (own + 0.5) * step;
  return (
    <svg
      class="score-chart"
      viewBox={`0 0 ${WIDTH} 94`}
      role="img"
      aria-label={text.chart(total, countIn(0, own), countIn(own + 1))}
    >
      {bands.map(({ lowest, count }, index) => (
        <rect
          key={lowest}
          class={index === own ? "own" : undefined}
          x={index * step + 1}
          y={FLOOR - heightOf(count)}
          width={step - 2}
          height={heightOf(count)}
          rx="2"
        />
      ))}
      <text class="own" x={Math.min(WIDTH - 14, Math.max(14, ownX))} y="10" text-anchor="middle">
        {text.you}
      </text>
      <path class="own" d={`M${ownX} 14V${FLOOR - heightOf(bands[own]?.count ?? 0)}`} />
      <text y="92">{formatNumber(bands[0]?.lowest ?? 0)}</text>
      <text x={WIDTH} y="92" text-anchor="end">
        {formatNumber(bands.at(-1)?.highest ?? 0)}
      </text>
    </svg>
  );
}
