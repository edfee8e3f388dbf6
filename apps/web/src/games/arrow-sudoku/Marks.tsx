import { type ArrowPosition, digitIn, notesIn, statusOf } from "@dawnboard/engine/arrow-sudoku";
import type { VNode } from "preact";
import type { Obstacles } from "./geometry.ts";
import type { Lights } from "./lights.ts";
import { type PlacedNote, placeNotes } from "./note-layout.ts";

interface MarksProps {
  cell: number;
  position: ArrowPosition;
  lights: Lights;
  obstacles: Obstacles;
}

/** Half a digit's height, as a share of its font size. Browsers disagree on `dominant-baseline`. */
const DROP = "0.35em";
/** A straight underline means a hint, and the cross alone is small on a phone. */
const CROSS_AND_SQUIGGLE = "m25-39 14 14m0-14L25-25M-21 37l7-7 7 7 7-7 7 7 7-7 7 7";

function drawNote({ digit, kind, x, y, size }: PlacedNote, look: string): VNode {
  return (
    <text key={kind + digit} class="sudoku-note" data-look={look} x={x} y={y} dy={DROP} font-size={size}>
      {digit}
    </text>
  );
}

function drawLitNote(note: PlacedNote): VNode {
  const [width, height] = [note.size * 0.66, note.size * 0.96];
  return (
    <g key={note.kind}>
      <rect x={note.x - width / 2} y={note.y - height / 2} width={width} height={height} rx="4" fill="var(--sun)" />
      {drawNote(note, "lit")}
    </g>
  );
}

/** What is written in one cell, around the origin. */
export function Marks({ cell, position, lights, obstacles }: MarksProps): VNode {
  const struck = lights.struck?.find((each) => each.cell === cell)?.digits;
  const status = statusOf(position, cell);
  if (status !== "empty" && !struck) {
    return (
      <>
        <text class="sudoku-digit" dy={DROP}>
          {digitIn(position, cell)}
        </text>
        {status === "wrong" && <path class="sudoku-sign" d={CROSS_AND_SQUIGGLE} />}
        {(status === "unjudged" || status === "hinted") && <path class="sudoku-sign" d="M-14 31h28" />}
      </>
    );
  }
  const notes = struck
    ? placeNotes(struck, [], obstacles)
    : placeNotes(notesIn(position, cell, "centre"), notesIn(position, cell, "corner"), obstacles);
  return (
    <>
      {notes.filter(({ digit }) => digit !== lights.digit).map((note) => drawNote(note, struck ? "struck" : note.kind))}
      {notes.filter(({ digit }) => digit === lights.digit).map(drawLitNote)}
      {struck && <path class="sudoku-strike" d={notes.map(({ x, y }) => `M${x - 8} ${y + 13}l16-26`).join("")} />}
    </>
  );
}
