import "../../standings/standings.css";
import type { League, LeagueEntry, LeagueTableQuery } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { fetchLeagueTable } from "../../api/leagues.ts";
import { gameName } from "../../games/registry.ts";
import { player } from "../../player/session.ts";
import { standingsText } from "../../standings/text.ts";
import { commonText } from "../../text/common.ts";
import { formatDuration, formatNumber } from "../../text/format.ts";
import { TableHead } from "../../ui/TableHead.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { leagueText } from "./text.ts";

function Line({ entry, query }: { entry: LeagueEntry; query: LeagueTableQuery }): VNode {
  const text = leagueText();
  const { rank, score, durationMs, mistakes, hints, solves, recordings } = entry;
  const me = player.value?.id === entry.player.id ? player.value : null;
  const { id, name } = me ?? entry.player;
  const details = [
    (query.period !== "day" || !query.game) && text.solves(solves),
    mistakes > 0 && commonText().mistakes(mistakes),
    hints > 0 && commonText().hints(hints),
  ];
  return (
    <tbody aria-current={me ? true : undefined}>
      <tr>
        <td>
          <span class="rank" data-rank={rank}>
            {formatNumber(rank)}
          </span>
        </td>
        <th scope="row">
          <bdi>{name}</bdi> {me && <span class="eyebrow">{standingsText().you}</span>}
          <small>{details.filter(Boolean).join(" · ")}</small>
        </th>
        <td class="soft">{formatDuration(durationMs)}</td>
        <td>{formatNumber(score)}</td>
      </tr>
      {recordings.map(({ challengeId, game }) => (
        <tr key={challengeId} class="recording">
          <td colSpan={4}>
            <div>
              {!query.game && <span>{gameName(game)}</span>}
              <a
                href={`/challenges/${challengeId}/ghost/${id}`}
                aria-label={`${text.ghost}, ${name}, ${gameName(game)}`}
              >
                {text.ghost}
              </a>
              <a
                href={`/challenges/${challengeId}/replay/${id}`}
                aria-label={`${text.replay}, ${name}, ${gameName(game)}`}
              >
                {text.replay}
              </a>
            </div>
          </td>
        </tr>
      ))}
    </tbody>
  );
}

/** One table, read again whenever its league has been. */
export function Table({ league, query, title }: { league: League; query: LeagueTableQuery; title: string }): VNode {
  const load = useLoad(() => fetchLeagueTable(league.id, query));
  const first = useRef(league);
  useEffect(() => {
    if (league !== first.current) load.reload();
  }, [league, load.reload]);
  if (load.phase !== "ready") return <Waiting load={load} />;
  const { entries } = load.value;
  if (entries.length === 0) return <p class="league-empty small-print">{leagueText().empty}</p>;
  return (
    <table class="standings figures league-table" aria-label={title}>
      <TableHead columns={standingsText().columns} />
      {entries.map((entry) => (
        <Line key={entry.player.id} entry={entry} query={query} />
      ))}
    </table>
  );
}
