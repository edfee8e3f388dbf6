import { GAME_IDS } from "@dawnboard/engine";
import type { League, LeagueTableQuery } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { tableCsvUrl, tableSearch } from "../../api/leagues.ts";
import { gameName, parseGameId } from "../../games/registry.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { periodName, periodStart } from "./periods.ts";
import { Table } from "./Table.tsx";
import { leagueText } from "./text.ts";

const PERIODS = ["day", "week", "month"] as const;

function choiceInAddress(today: string): LeagueTableQuery {
  const search = new URLSearchParams(location.search);
  const date = search.get("date") ?? "";
  const isPast = new Date(date).toJSON()?.slice(0, 10) === date && date > "1970" && date < today;
  return {
    period: PERIODS.find((period) => period === search.get("period")) ?? "day",
    game: parseGameId(search.get("game") ?? undefined) ?? undefined,
    date: isPast ? date : undefined,
  };
}

export function Tables({ league, canExport }: { league: League; canExport: boolean }): VNode {
  const text = leagueText();
  const [choice, setChoice] = useState(() => choiceInAddress(league.today));
  const { period, game, date = league.today } = choice;
  const query = { period, game, date };
  const isCurrent = (day: string): boolean => periodStart(period, day, 1) > league.today;
  const choose = (change: Partial<LeagueTableQuery>): void => {
    const next = { ...choice, ...change };
    setChoice(next);
    // In the address, so that coming back from a ghost or a replay finds the same table.
    history.replaceState(null, "", tableSearch(next));
  };
  const step = (steps: number): void => {
    const day = periodStart(period, date, steps);
    choose({ date: isCurrent(day) ? undefined : day });
  };
  const title = period === "day" && isCurrent(date) ? text.today : periodName(period, date);
  return (
    <section class="card league-tables">
      <Choice
        label={text.period}
        options={PERIODS}
        chosen={period}
        nameOf={(option) => text.periods[option]}
        onChoose={(option) => choose({ period: option })}
      />
      <Choice
        label={text.game}
        options={[undefined, ...GAME_IDS]}
        chosen={game}
        nameOf={(option) => (option ? gameName(option) : text.both)}
        onChoose={(option) => choose({ game: option })}
      />
      <div class="league-stepper">
        <button type="button" class="button button-quiet" aria-label={text.earlier[period]} onClick={() => step(-1)}>
          <Icon name="back" />
        </button>
        <h2 aria-live="polite">{title}</h2>
        <button
          type="button"
          class="button button-quiet"
          aria-label={text.later[period]}
          aria-disabled={isCurrent(date)}
          onClick={() => step(1)}
        >
          <Icon name="forward" />
        </button>
      </div>
      <Table key={tableSearch(query)} league={league} query={query} title={title} />
      {canExport && (
        <a class="button button-quiet" href={tableCsvUrl(league.id, query)} download>
          {text.export}
        </a>
      )}
    </section>
  );
}
