import type { VNode } from "preact";
import { ondaText } from "./text.ts";

/** A cell's part in a hint: it got the stone, it shows why, or it lost a misplaced stone. */
export type Light = "answer" | "clue" | "cleared";

interface CellProps {
  cell: number;
  size: number;
  need: number;
  /** From 0 to 1. */
  depth: number;
  stone: number | undefined;
  /** What the previewed wave would add here. */
  previewed: number;
  isAimed: boolean;
  ripple: { steps: number; turn: number } | undefined;
  light: Light | undefined;
  tabIndex: number | undefined;
}

function spokenLabel({ cell, size, need, stone, light }: CellProps): string {
  const text = ondaText();
  const water = need < 0 ? text.over(-need) : text.needs(need);
  return [text.cell(cell, size), water, stone && text.stone(stone), light && text.lights[light]]
    .filter(Boolean)
    .join(", ");
}

export function Cell(props: CellProps): VNode {
  const { cell, need, depth, stone, previewed, isAimed, ripple, light, tabIndex } = props;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a cell of a grid that is no table
    <div
      role="gridcell"
      class="onda-cell"
      tabIndex={tabIndex}
      aria-label={spokenLabel(props)}
      data-cell={cell}
      data-water={need < 0 ? "over" : need === 0 ? "still" : "deep"}
      data-light={light}
      data-taken={stone !== undefined}
      data-rippled={ripple !== undefined}
      style={{ "--depth": depth, "--steps": ripple?.steps ?? 0 }}
    >
      {ripple && <span key={ripple.turn} class="onda-ripple" />}
      {previewed > 0 && (
        <span
          key="preview"
          class="onda-preview"
          data-figure={previewed}
          data-aimed={isAimed}
          style={{ "--height": previewed }}
        />
      )}
      <span key="need" class="onda-need">
        {need < 0 ? `−${-need}` : need}
      </span>
      {stone && <span key="stone" class="onda-stone" data-figure={stone} />}
    </div>
  );
}
