import "./board.css";
import { field, type OndaBoard, type Stone, stepsBetween, stillNeeded } from "@dawnboard/engine/onda";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type CellListeners, useCellInput } from "../table/cell-input.ts";
import { useReuse } from "../table/reuse.ts";
import { ondaText } from "./text.ts";

/** A cell's part in a hint: it got the stone, shows why, lost a misplaced stone, would overshoot, or holds a stone on trial. */
export type Light = "answer" | "clue" | "cleared" | "spill" | "tried";

/** What a hint or a tutorial draws on the board. */
export interface Lights {
  rings: ReadonlyMap<number, Light>;
  /** Places ruled out for the stone in question, on this page or an earlier one. */
  crosses?: ReadonlyMap<number, "new" | "old">;
  /** Drawn as if placed, so that the water shows what would follow. */
  tried?: Stone;
  /** Where stones might stand, and what each would give to the ringed cell. */
  ghosts?: readonly (Stone & { gives?: number })[];
}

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
  /** How far off the stone is whose wave has rippled here. */
  steps: number | undefined;
  light: Light | undefined;
  cross: "new" | "old" | undefined;
  ghost: (Stone & { gives?: number }) | undefined;
  tabIndex: number | undefined;
}

function spokenLabel({ cell, size, need, stone, light, cross, ghost }: CellProps): string {
  const text = ondaText();
  const water = need < 0 ? text.over(-need) : text.needs(need);
  const parts = [light && text.lights[light], cross && text.crossed, ghost && text.ghost(ghost.value, ghost.gives)];
  return [text.cell(cell, size), water, stone && text.stone(stone), ...parts].filter(Boolean).join(", ");
}

function Cell(props: CellProps): VNode {
  const { cell, need, depth, stone, previewed, isAimed, steps, light, cross, ghost, tabIndex } = props;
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
      data-rippled={steps !== undefined}
      style={{ "--depth": depth, "--steps": steps ?? 0 }}
    >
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
      {cross && <span key="cross" class="onda-cross" data-age={cross} />}
      {ghost && <span key="ghost" class="onda-ghost" data-figure={ghost.value} />}
      {stone && <span key="stone" class="onda-stone" data-figure={stone} />}
    </div>
  );
}

/** One drawing for each ring of a wave, since the browser gives every fading thing a layer of its own. */
function Ripples({ size, rippled }: { size: number; rippled: readonly (number | undefined)[] }): VNode[] {
  const drawCell = (cell: number): VNode => (
    <rect
      key={cell}
      x={(cell % size) + 0.04}
      y={Math.floor(cell / size) + 0.04}
      width="0.92"
      height="0.92"
      rx="0.184"
    />
  );
  return [...new Set(rippled)]
    .filter((ring) => ring !== undefined)
    .map((ring) => (
      <svg
        key={ring}
        class="onda-ripple"
        viewBox={`0 0 ${size} ${size}`}
        style={{ "--steps": ring }}
        aria-hidden="true"
      >
        {rippled.flatMap((steps, cell) => (steps === ring ? drawCell(cell) : []))}
      </svg>
    ));
}

interface BoardProps {
  board: OndaBoard;
  placed: readonly Stone[];
  /** A stone about to drop. Its wave is drawn alike whether or not it would overshoot. */
  preview?: Stone;
  /** The stone that has just landed. Its wave ripples again whenever `turn` changes. */
  splash?: Stone & { turn: number };
  lights?: Lights;
  /** Without them, the board is a picture. */
  listeners?: CellListeners;
}

/** Draws what it is given, and reports what the player did. */
export function Board({ board, placed: played, preview, splash: landed, lights, listeners }: BoardProps): VNode {
  // A ripple starts unseen, so it can follow the frame that shows the stone.
  const [splash, setSplash] = useState(landed);
  useEffect(() => setSplash(landed), [landed?.turn]);
  const placed = lights?.tried ? [...played, lights.tried] : played;
  const { size } = board;
  const { cursor, gridProps } = useCellInput(size, listeners);
  const reuse = useReuse();
  const needs = stillNeeded(board, placed);
  const previewed = field(size, preview ? [preview] : []);
  const deepest = Math.max(1, ...board.targets);
  const isStill = needs.every((need) => need === 0);
  const rippled = needs.map((_, cell) => {
    const steps = splash && stepsBetween(size, splash.cell, cell);
    return splash && (isStill || Number(steps) < splash.value) ? steps : undefined;
  });
  const lines = [...Array(size).keys()];

  const drawCell = (cell: number): VNode => {
    const need = needs[cell] ?? 0;
    const props: CellProps = {
      cell,
      size,
      need,
      depth: Math.max(0, need) / deepest,
      stone: placed.find((stone) => stone.cell === cell)?.value,
      previewed: previewed[cell] ?? 0,
      isAimed: preview?.cell === cell,
      steps: rippled[cell],
      light: lights?.rings.get(cell),
      cross: lights?.crosses?.get(cell),
      ghost: lights?.ghosts?.find((ghost) => ghost.cell === cell),
      tabIndex: listeners && (cell === cursor ? 0 : -1),
    };
    return reuse(cell, Object.values(props), () => <Cell key={cell} {...props} />);
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: a table cannot keep its cells square
    <div
      role="grid"
      class="onda-board"
      aria-label={ondaText().board(size)}
      aria-readonly={!listeners}
      style={{ "--size": size }}
      {...gridProps}
    >
      {splash && reuse("ripples", [splash], () => <Ripples key={splash.turn} size={size} rippled={rippled} />)}
      {lines.map((row) => (
        // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: its cells take the focus
        <div key={row} role="row">
          {lines.map((column) => drawCell(row * size + column))}
        </div>
      ))}
    </div>
  );
}
