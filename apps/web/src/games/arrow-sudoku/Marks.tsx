import { type ArrowPosition, digitIn, notesIn, statusOf } from "@dawnboard/engine/arrow-sudoku";
import type { VNode } from "preact";
import type { Lights } from "./lights.ts";
import { placeNotes } from "./note-layout.ts";

interface MarksProps {
  cell: number;
  position: ArrowPosition;
  lights: Lights;
  isRinged: boolean;
}

/** Half a digit's height, as a share of its font size. Browsers disagree on `dominant-baseline`. */
const DROP = "0.35em";

/** What is written in one cell, around the origin. */
export function Marks({ cell, position, lights, isRinged }: MarksProps): VNode {
  const struck = lights.struck?.find((each) => each.cell === cell)?.digits;
  const status = statusOf(position, cell);
  if (status !== "empty" && !struck) {
    return (
      <>
        <text class="sudoku-digit" dy={DROP}>
          {digitIn(position, cell)}
        </text>
        {status === "wrong" && <path class="sudoku-sign" d="m25-39 14 14m0-14L25-25M-17 31h34" />}
        {(status === "unjudged" || status === "hinted") && <path class="sudoku-sign" d="M-14 31h28" />}
      </>
    );
  }
  const notes = struck
    ? placeNotes(struck, [], isRinged)
    : placeNotes(notesIn(position, cell, "centre"), notesIn(position, cell, "corner"), isRinged);
  return (
    <>
      {notes.map(({ digit, kind, x, y, size }) => (
        <text
          key={kind + digit}
          class="sudoku-note"
          data-kind={struck ? "struck" : kind}
          data-lit={digit === lights.digit}
          x={x}
          y={y}
          dy={DROP}
          font-size={size}
        >
          {digit}
        </text>
      ))}
      {struck && <path class="sudoku-strike" d={notes.map(({ x, y }) => `M${x - 7} ${y + 9}l14-18`).join("")} />}
    </>
  );
}
