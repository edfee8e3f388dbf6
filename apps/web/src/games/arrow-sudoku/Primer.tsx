import "./board.css";
import "./primer.css";
import type { VNode } from "preact";
import { Arrows } from "./Arrows.tsx";
import { centreOf } from "./geometry.ts";
import { arrowText } from "./text.ts";

const ARROW = { circle: 0, path: [1, 2, 3] };
const DIGITS = [7, 1, 4, 2];

export function Primer(): VNode {
  return (
    <div class="sudoku sudoku-primer">
      <svg viewBox="-2 -2 404 104" aria-hidden="true">
        <path class="sudoku-rules" d="M0 0h400v100H0zM100 0v100M200 0v100M300 0v100" />
        <Arrows arrows={[ARROW]} isLit />
        {DIGITS.map((digit, cell) => (
          <text key={digit} class="sudoku-digit" dy="0.35em" {...centreOf(cell)}>
            {digit}
          </text>
        ))}
      </svg>
      <p>{arrowText().primer}</p>
    </div>
  );
}
