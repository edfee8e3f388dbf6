import { DIFFICULTIES } from "@dawnboard/engine";
import type { Tally } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { commonText } from "../../text/common.ts";
import { profileText } from "./text.ts";

interface DifficultyChartProps {
  title: string;
  tallies: Tally[];
  read(tally: Tally): { mean: number; best: number };
  format(value: number): string;
}

/** A table whose bars only repeat its figures, so that a screen reader misses nothing. */
export function DifficultyChart({ title, tallies, read, format }: DifficultyChartProps): VNode {
  const longest = Math.max(1, ...tallies.map((tally) => read(tally).mean));
  return (
    <table class="difficulty-chart figures" aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">{profileText().mean}</th>
          <th scope="col">{profileText().best}</th>
        </tr>
      </thead>
      <tbody>
        {DIFFICULTIES.map((difficulty) => {
          const tally = tallies.find((each) => each.difficulty === difficulty);
          const values = tally && read(tally);
          return (
            <tr key={difficulty}>
              <th scope="row">
                <span>{commonText().difficulty[difficulty]}</span>
                <svg aria-hidden="true">
                  <rect width="100%" height="100%" rx="5" />
                  {values && <rect width={`${(100 * values.mean) / longest}%`} height="100%" rx="5" />}
                </svg>
              </th>
              <td>{values ? format(values.mean) : "–"}</td>
              <td class="soft">{values ? format(values.best) : "–"}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
