import "./sums.css";
import { sumTable } from "@dawnboard/engine/arrow-sudoku";
import type { VNode } from "preact";
import { arrowText } from "./text.ts";

const COLUMNS = ["twoCells", "threeCells", "withRepeat"] as const;

export function SumTable(): VNode {
  const text = arrowText().sums;
  return (
    <table class="sudoku-sums figures">
      <caption>{text.repeats}</caption>
      <thead>
        <tr>
          {(["circle", ...COLUMNS] as const).map((column) => (
            <th key={column} scope="col">
              {text[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sumTable().map((row) => (
          <tr key={row.circle}>
            <th scope="row">
              <span>{row.circle}</span>
            </th>
            {COLUMNS.map((column) => (
              <td key={column}>{row[column].map((digits) => digits.join("+")).join(" ") || "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
