import type { Arrow } from "@dawnboard/engine/arrow-sudoku";
import type { VNode } from "preact";
import { arrowPath, centreOf, RING_RADIUS } from "./geometry.ts";

export function Arrows({ arrows, isLit }: { arrows: readonly Arrow[]; isLit: boolean }): VNode {
  return (
    <g class="sudoku-arrows" data-lit={isLit}>
      {[...new Set(arrows.map(({ circle }) => circle))].map((circle) => (
        <circle key={circle} cx={centreOf(circle).x} cy={centreOf(circle).y} r={RING_RADIUS} />
      ))}
      <path d={arrows.map(arrowPath).join("")} />
    </g>
  );
}
