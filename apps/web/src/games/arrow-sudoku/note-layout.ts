import type { NoteKind } from "@dawnboard/engine/arrow-sudoku";
import type { Point } from "./geometry.ts";

/** A note's middle, measured from the middle of its cell, and its font size. */
export interface PlacedNote extends Point {
  digit: number;
  kind: NoteKind;
  size: number;
}

const MOST_IN_A_LINE = 5;
/** A digit's width, as a share of its font size. */
const ADVANCE = 0.6;

function halves(digits: readonly number[]): number[][] {
  const half = Math.ceil(digits.length / 2);
  return [digits.slice(0, half), digits.slice(half)];
}

function placeCentre(digits: readonly number[], size: number): PlacedNote[] {
  const lines = digits.length > MOST_IN_A_LINE ? halves(digits) : [digits];
  return lines.flatMap((line, row) =>
    line.map((digit, at) => ({
      digit,
      kind: "centre",
      size,
      x: (at - (line.length - 1) / 2) * size * ADVANCE,
      y: (row - (lines.length - 1) / 2) * size * 0.9,
    })),
  );
}

/** Along the top and then the bottom, spread from corner to corner. `reach` is the bottom right note's place. */
function placeCorner(digits: readonly number[], size: number, reach: Point): PlacedNote[] {
  return (digits.length > 2 ? halves(digits) : [digits]).flatMap((line, row) => {
    const span = Math.max(2 * reach.x, (line.length - 1) * size * ADVANCE);
    return line.map((digit, at) => ({
      digit,
      kind: "corner",
      size,
      x: span * (at / Math.max(1, line.length - 1) - 0.5),
      y: row === 0 ? -reach.y : reach.y,
    }));
  });
}

/** As large as they can be without touching each other or, in a circle, its ring. */
export function placeNotes(centre: readonly number[], corner: readonly number[], isRinged: boolean): PlacedNote[] {
  const isCrowded = centre.length > MOST_IN_A_LINE && corner.length > 0;
  if (!isRinged) {
    const size = isCrowded ? 25 : centre.length < MOST_IN_A_LINE ? 31 : 29;
    return [...placeCentre(centre, size), ...placeCorner(corner, isCrowded ? 24 : 27, { x: 34, y: 33 })];
  }
  const cornerSize = isCrowded ? 19 : corner.length > 8 ? 21 : corner.length > 6 ? 24 : 26;
  const centreSize = isCrowded ? 19 : centre.length < MOST_IN_A_LINE && corner.length === 0 ? 30 : 25;
  const reach = { x: 19, y: isCrowded ? 25 : 22 };
  return [...placeCentre(centre, centreSize), ...placeCorner(corner, cornerSize, reach)];
}
