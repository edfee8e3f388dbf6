import "../standings/standings.css";
import type { ComponentChildren, VNode } from "preact";
import { standingsText } from "../standings/text.ts";
import { formatNumber } from "../text/format.ts";
import { TableHead } from "../ui/TableHead.tsx";

export interface RankRow {
  id: string;
  rank: number | null;
  name: ComponentChildren;
  isMine?: boolean;
  /** In small print under the name. Those that are not text are left out. */
  details: (string | false | null)[];
  figure: string;
}

interface RankTableProps {
  caption: string;
  /** The headings of the rank, the name and the figure. */
  columns: readonly string[];
  rows: readonly RankRow[];
}

export function RankTable({ caption, columns, rows }: RankTableProps): VNode {
  return (
    <table class="standings figures">
      <caption>{caption}</caption>
      <TableHead columns={columns} />
      <tbody>
        {rows.map(({ id, rank, name, isMine, details, figure }) => (
          <tr key={id} aria-current={isMine || undefined}>
            <td>
              <span class="rank" data-rank={rank}>
                {rank === null ? "–" : formatNumber(rank)}
              </span>
            </td>
            <th scope="row">
              <bdi>{name}</bdi> {isMine && <span class="eyebrow">{standingsText().you}</span>}
              <small>{details.filter(Boolean).join(" · ")}</small>
            </th>
            <td>{figure.replaceAll(" ", "\u00a0")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
