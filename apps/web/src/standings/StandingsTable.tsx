import "./standings.css";
import type { Entry } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { player } from "../player/session.ts";
import { commonText } from "../text/common.ts";
import { formatDuration, formatNumber } from "../text/format.ts";
import { standingsText } from "./text.ts";

interface StandingsTableProps {
  entries: readonly Entry[];
  /** Added at the end if it is not among the entries. */
  me: Entry | null;
  caption: string;
}

function Row({ entry, isMine }: { entry: Entry; isMine: boolean }): VNode {
  const { rank, score, durationMs, mistakes, hints } = entry;
  // The player's own name may have changed since the page was fetched.
  const { name } = (isMine && player.value) || entry.player;
  const slips = [mistakes > 0 && commonText().mistakes(mistakes), hints > 0 && commonText().hints(hints)];
  return (
    <tr aria-current={isMine || undefined}>
      <td>
        <span class="rank" data-rank={rank}>
          {formatNumber(rank)}
        </span>
      </td>
      <th scope="row">
        <bdi>{name}</bdi> {isMine && <span class="eyebrow">{standingsText().you}</span>}
        <small>{slips.filter(Boolean).join(" · ")}</small>
      </th>
      <td class="soft">{formatDuration(durationMs)}</td>
      <td>{formatNumber(score)}</td>
    </tr>
  );
}

export function StandingsTable({ entries, me, caption }: StandingsTableProps): VNode {
  const isMine = (entry: Entry): boolean => entry.player.id === me?.player.id;
  const rows = me && !entries.some(isMine) ? [...entries, me] : entries;
  return (
    <table class="standings figures">
      <caption>{caption}</caption>
      <thead>
        <tr>
          {standingsText().columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((entry) => (
          <Row key={entry.player.id} entry={entry} isMine={isMine(entry)} />
        ))}
      </tbody>
    </table>
  );
}
