import "./board.css";
import "./clues/clues.css";
import {
  CELLS,
  columnOf,
  digitIn,
  notesIn,
  rowOf,
  type SudokuBoard,
  type SudokuPosition,
  statusOf,
  UNITS,
} from "@dawnboard/engine/sudoku";
import type { VNode } from "preact";
import { type Reuse, useReuse } from "../table/reuse.ts";
import type { Selection } from "../table/selection.ts";
import { boardText } from "./board-text.ts";
import { centreOf, MARGIN, outlinePath, SIDE } from "./clues/geometry.ts";
import { cluesOf, type Overlay, obstaclesIn } from "./clues/overlay.ts";
import { type Lights, NO_LIGHTS } from "./lights.ts";
import { Marks } from "./Marks.tsx";

interface BoardProps {
  /** One for each kind of clue that the board may have. */
  overlays: readonly Overlay[];
  board: SudokuBoard;
  position: SudokuPosition;
  lights?: Lights;
  /** By cell, the player's colour from 1 to 6. 0 is none. */
  colours?: ArrayLike<number | null | undefined>;
  /** Without it, the board is a picture. */
  selection?: Selection;
}

function contents(position: SudokuPosition, cell: number): string[] {
  const text = boardText();
  const status = statusOf(position, cell);
  if (status !== "empty") return [`${digitIn(position, cell)}, ${text.holds[status]}`];
  const notes = (["centre", "corner"] as const).flatMap((kind) => {
    const digits = notesIn(position, cell, kind);
    return digits.length > 0 ? `${text.notes[kind]} ${digits.join(" ")}` : [];
  });
  return [text.empty, ...notes];
}

function cluesThrough(overlay: Overlay, board: SudokuBoard, cell: number): string[] {
  return cluesOf(overlay, board).flatMap((clue, index) => {
    const step = overlay.cellsOf(clue).indexOf(cell);
    return step < 0 ? [] : overlay.text().heard(clue, { number: index + 1, step, place: boardText().place });
  });
}

/** What a screen reader hears: the place, the digit or the notes, the colour, each clue, and any part in an explanation. */
function cellLabel({ overlays, board, position, lights = NO_LIGHTS, colours }: BoardProps, cell: number): string {
  const text = boardText();
  return [
    text.cell(cell),
    ...contents(position, cell),
    ...(colours?.[cell] ? [`${text.colour} ${colours[cell]}`] : []),
    ...overlays.flatMap((overlay) => cluesThrough(overlay, board, cell)),
    ...(lights.tones.get(cell) === "clue" ? [text.clue] : []),
    ...(lights.workings?.heard(cell) ?? []),
  ].join(", ");
}

const WIDTH = 9 * SIDE;
const ROWS = UNITS.slice(0, 9);

/** An SVG path of the lines round every `step` cells. */
export function rules(step: number, columns = 9, rows = 9): string {
  const lines = (count: number): number[] => CELLS.filter((at) => at <= count && at % step === 0);
  const down = lines(columns).map((at) => `M${at * SIDE} 0v${rows * SIDE}`);
  return [...down, ...lines(rows).map((at) => `M0 ${at * SIDE}h${columns * SIDE}`)].join("");
}

const CELL_RULES = rules(1);
const BOX_RULES = rules(3);

/** One layer of every kind of clue: all of a kind, and then those that are lit. */
function drawClues({ overlays, board, lights }: BoardProps, layer: "draw" | "label", reuse: Reuse): VNode[] {
  return overlays.flatMap((overlay) => {
    const all = cluesOf(overlay, board);
    const draw = overlay[layer];
    if (!draw || all.length === 0) return [];
    return [undefined, lights?.[overlay.kind] ?? []].map((lit) => {
      const key = layer + overlay.kind + Boolean(lit);
      return reuse(key, [all, lit?.join()], () => (
        <g key={key} class={`sudoku-${overlay.kind}`} data-lit={Boolean(lit)}>
          {draw(lit ? all.filter((_, index) => lit.includes(index)) : all, all)}
        </g>
      ));
    });
  });
}

/**
 * A grid of plain cells takes the input, the tints and the labels. The drawing lies over it, with digits and notes
 * last, each with a halo of its cell's tint, so that no line runs through one.
 */
export function Board(props: BoardProps): VNode {
  const { overlays, board, position, lights = NO_LIGHTS, colours, selection } = props;
  const text = boardText();
  const reuse = useReuse();
  const selected = selection?.cells ?? [];
  const tabIndexOf = (cell: number): number | undefined => selection && (cell === selection.cursor ? 0 : -1);
  // A move then costs only the cells that it changes.
  const inputs = CELLS.map((cell) => [
    text,
    board,
    position.digits[cell],
    position.statuses[cell],
    position.notes[cell],
    position.notes[cell] && lights.digit,
    lights.tones.get(cell),
    lights.workings,
    colours?.[cell],
    selected.includes(cell),
    tabIndexOf(cell),
  ]);
  const drawEach = (cells: readonly number[], draw: (cell: number) => VNode, offset = 0): VNode[] =>
    cells.map((cell) => reuse(offset + cell, inputs[cell] ?? [], () => draw(cell)));
  const look = (cell: number): Record<string, string | number | undefined> => ({
    "data-tone": selected.includes(cell) ? "selected" : lights.tones.get(cell),
    "data-status": statusOf(position, cell),
    "data-colour": colours?.[cell] || undefined,
  });
  const drawCell = (cell: number): VNode => (
    // biome-ignore lint/a11y/useSemanticElements: a cell of a grid that is no table
    <div
      role="gridcell"
      tabIndex={tabIndexOf(cell)}
      aria-label={cellLabel(props, cell)}
      aria-selected={selection && selected.includes(cell)}
      data-cell={cell}
      {...look(cell)}
    />
  );
  const drawMarks = (cell: number): VNode => {
    const obstacles = obstaclesIn(overlays, board, cell);
    return (
      <g
        transform={`translate(${centreOf(cell).x} ${centreOf(cell).y})`}
        style={{ "--diagonal": rowOf(cell) + columnOf(cell) }}
        data-shaded={obstacles.isShaded}
        {...look(cell)}
      >
        <Marks cell={cell} position={position} lights={lights} obstacles={obstacles} />
      </g>
    );
  };
  const hasMargin = overlays.some((overlay) => overlay.isOutside && cluesOf(overlay, board).length > 0);
  return (
    <div class="sudoku sudoku-board" style={{ "--margin": hasMargin ? MARGIN / (WIDTH + MARGIN) : 0 }}>
      {/* biome-ignore lint/a11y/useSemanticElements: a table cannot keep its cells square */}
      <div
        role="grid"
        aria-label={text.board}
        aria-readonly={!selection}
        aria-multiselectable={Boolean(selection)}
        {...selection?.gridProps}
      >
        {ROWS.map((cells) => (
          // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: its cells take the focus
          <div key={cells[0]} role="row">
            {drawEach(cells, drawCell)}
          </div>
        ))}
      </div>
      <svg viewBox={`0 0 ${WIDTH} ${WIDTH}`} aria-hidden="true">
        <path class="sudoku-rules" d={CELL_RULES} />
        <path class="sudoku-rules sudoku-boxes" d={BOX_RULES} />
        {drawClues(props, "draw", reuse)}
        <path class="sudoku-clues" d={outlinePath(CELLS.filter((cell) => lights.tones.get(cell) === "clue"))} />
        <path class="sudoku-selection" d={outlinePath(selected)} />
        {lights.workings?.under}
        {drawEach(CELLS, drawMarks, CELLS.length)}
        {drawClues(props, "label", reuse)}
        {lights.workings?.over}
      </svg>
    </div>
  );
}
