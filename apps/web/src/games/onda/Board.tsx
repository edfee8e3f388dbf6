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

/** As in board.css. The browser works out a style once for all the cells that share it, unless it is inline. */
const SHADES = 12;

interface CellProps {
  cell: number;
  size: number;
  need: number;
  /** From 1 to `SHADES`, where there is water. */
  shade: number;
  stone: number | undefined;
  /** What the previewed wave would add here. */
  previewed: number;
  isAimed: boolean;
  /** How far off the stone is that has just stilled the whole board. */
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

/** Not a component: a wave changes some thirty cells, and each would have its own upkeep. */
function drawnCell(props: CellProps): VNode {
  const { cell, need, shade, stone, previewed, isAimed, steps, light, cross, ghost, tabIndex } = props;
  const isAside = stone !== undefined && need !== 0;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a cell of a grid that is no table
    <div
      key={cell}
      role="gridcell"
      class="onda-cell"
      tabIndex={tabIndex}
      aria-label={spokenLabel(props)}
      data-cell={cell}
      data-light={light}
      data-marked={Boolean(stone || previewed || light || cross || ghost)}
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
      <span
        key="need"
        class="onda-need"
        data-water={need < 0 ? "over" : need === 0 ? "still" : shade}
        data-previewed={previewed > 0}
        data-aside={isAside}
        data-settles={steps !== undefined}
        style={steps === undefined ? undefined : { "--steps": steps }}
      >
        {need < 0 ? `−${-need}` : need}
      </span>
      {cross && <span key="cross" class="onda-cross" data-age={cross} />}
      {ghost && <span key="ghost" class="onda-ghost" data-figure={ghost.value} />}
      {stone && <span key="stone" class="onda-stone" data-figure={stone} data-aside={isAside} />}
    </div>
  );
}

type Splash = Stone & { turn: number };

/** One shape that grows and fades, since the browser gives every moving thing a layer of its own. */
function Ripple({ size, splash }: { size: number; splash: Splash | undefined }): VNode {
  // It starts unseen, so it can follow the frame that shows the stone.
  const [shown, setShown] = useState(splash);
  useEffect(() => setShown(splash), [splash?.turn]);
  return (
    <div class="onda-ripple" aria-hidden="true">
      {shown && (
        <i
          key={shown.turn}
          style={{ "--column": shown.cell % size, "--row": Math.floor(shown.cell / size), "--reach": shown.value }}
        />
      )}
    </div>
  );
}

interface BoardProps {
  board: OndaBoard;
  placed: readonly Stone[];
  /** A stone about to drop. Its wave is drawn alike whether or not it would overshoot. */
  preview?: Stone;
  /** The stone that has just landed. Its wave ripples again whenever `turn` changes. */
  splash?: Splash;
  lights?: Lights;
  /** Without them, the board is a picture. */
  listeners?: CellListeners;
}

/** Draws what it is given, and reports what the player did. */
export function Board({ board, placed: played, preview, splash, lights, listeners }: BoardProps): VNode {
  const placed = lights?.tried ? [...played, lights.tried] : played;
  const { size } = board;
  const { cursor, gridProps } = useCellInput(size, listeners);
  const text = ondaText();
  const reuse = useReuse();
  const needs = stillNeeded(board, placed);
  const previewed = preview ? field(size, [preview]) : [];
  const deepest = Math.max(1, ...board.targets);
  const isStill = needs.every((need) => need === 0);
  const lines = [...Array(size).keys()];

  const drawCell = (cell: number): VNode => {
    const need = needs[cell] ?? 0;
    const props: CellProps = {
      cell,
      size,
      need,
      shade: Math.ceil((SHADES * Math.max(0, need)) / deepest),
      stone: placed.find((stone) => stone.cell === cell)?.value,
      previewed: previewed[cell] ?? 0,
      isAimed: preview?.cell === cell,
      steps: isStill && splash ? stepsBetween(size, splash.cell, cell) : undefined,
      light: lights?.rings.get(cell),
      cross: lights?.crosses?.get(cell),
      ghost: lights?.ghosts?.find((ghost) => ghost.cell === cell),
      tabIndex: listeners && (cell === cursor ? 0 : -1),
    };
    return reuse(cell, [text, ...Object.values(props)], () => drawnCell(props));
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: a table cannot keep its cells square
    <div
      role="grid"
      class="onda-board"
      aria-label={text.board(size)}
      aria-readonly={!listeners}
      style={{ "--size": size }}
      {...gridProps}
    >
      {lines.map((row) => (
        // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: its cells take the focus
        <div key={row} role="row">
          {lines.map((column) => drawCell(row * size + column))}
        </div>
      ))}
      <Ripple size={size} splash={splash && isStill ? { ...splash, value: size + 1 } : splash} />
    </div>
  );
}
