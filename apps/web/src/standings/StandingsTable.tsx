import "./standings.css";
import type { Entry, TotalEntry } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { player } from "../player/session.ts";
import { commonText } from "../text/common.ts";
import { formatDuration, formatNumber } from "../text/format.ts";
import { Icon } from "../ui/Icon.tsx";
import { TableHead } from "../ui/TableHead.tsx";
import { standingsText } from "./text.ts";

interface StandingsTableProps {
  entries: readonly Entry[];
  /** Added at the end if it is not among the entries. */
  me: Entry | null;
  caption: string;
  replayOf?(entry: Entry, isMine: boolean): string | undefined;
}

function Row({ entry, isMine, replay }: { entry: Entry | TotalEntry; isMine: boolean; replay?: string }): VNode {
  const { rank, score, durationMs, mistakes, hints } = entry;
  // The player's own name may have changed since the page was fetched.
  const { name } = (isMine && player.value) || entry.player;
  const facts =
    "solves" in entry
      ? [standingsText().solves(entry.solves)]
      : [mistakes > 0 && commonText().mistakes(mistakes), hints > 0 && commonText().hints(hints)];
  return (
    <tr aria-current={isMine || undefined}>
      <td>
        <span class="rank" data-rank={rank}>
          {formatNumber(rank)}
        </span>
      </td>
      <th scope="row">
        {replay ? (
          <a href={replay} title={standingsText().replay}>
            <bdi>{name}</bdi>
            <Icon name="play" />
          </a>
        ) : (
          <bdi>{name}</bdi>
        )}{" "}
        {isMine && <span class="eyebrow">{standingsText().you}</span>}
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </th>
      <td class="soft">{formatDuration(durationMs)}</td>
      <td>{formatNumber(score)}</td>
    </tr>
  );
}

export function StandingsTable({ entries, me, caption, replayOf }: StandingsTableProps): VNode {
  const isMine = (entry: Entry): boolean => entry.player.id === me?.player.id;
  const rows = me && !entries.some(isMine) ? [...entries, me] : entries;
  return (
    <table class="standings figures">
      <caption>{caption}</caption>
      <TableHead columns={standingsText().columns} />
      <tbody>
        {rows.map((entry) => (
          <Row key={entry.player.id} entry={entry} isMine={isMine(entry)} replay={replayOf?.(entry, isMine(entry))} />
        ))}
      </tbody>
    </table>
  );
}
