import { GAME_IDS, type GameId } from "@dawnboard/engine";
import { type CalendarReply, PAGE_SIZE, type Period } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { fetchCalendar } from "../../api/history.ts";
import { fetchTotals } from "../../api/leaderboards.ts";
import { gameName, parseGameId } from "../../games/registry.ts";
import { PeriodStepper } from "../../history/PeriodStepper.tsx";
import { addDays, datesOf, formatMonth, weekdayOf } from "../../history/periods.ts";
import { historyText } from "../../history/text.ts";
import { useSearchParam } from "../../routing/use-search-param.ts";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { shellText } from "../../shell/text.ts";
import { Board } from "../../standings/Board.tsx";
import { writeDateRange } from "../../text/format.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { totalsText } from "./text.ts";

const PERIODS: Period[] = ["week", "month", "all-time"];

function spanOf(period: "week" | "month", date: string): { from: string; to: string; name: string } {
  if (period === "month") {
    const month = date.slice(0, 7);
    return { from: `${month}-01`, to: datesOf(month).at(-1) ?? date, name: formatMonth(date) };
  }
  const from = addDays(date, -weekdayOf(date));
  const to = addDays(from, 6);
  const name = writeDateRange(from, to, { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
  return { from, to, name };
}

function isDate(text: string): boolean {
  return /^[12]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

function Totals({ today, firstDate, records }: CalendarReply): VNode {
  const text = totalsText();
  const title = shellText().sections.leaderboards;
  const [askedPeriod, setPeriod] = useSearchParam("period");
  const [askedGame, setGame] = useSearchParam("game");
  const [askedDate = "", setDate] = useSearchParam("date");
  const period = PERIODS.find((each) => each === askedPeriod) ?? "week";
  const game = parseGameId(askedGame) ?? undefined;
  const date = isDate(askedDate) ? askedDate : today;
  const span = period === "all-time" ? null : spanOf(period, date);
  return (
    <Page title={title}>
      <PageHeading eyebrow={text.eyebrow} title={title} />
      <div class="filters">
        <Choice<Period>
          label={text.period}
          options={PERIODS}
          chosen={period}
          nameOf={(each) => text.periods[each]}
          onChoose={setPeriod}
        />
        <Choice<GameId | "both">
          label={historyText().game}
          options={["both", ...GAME_IDS]}
          chosen={game ?? "both"}
          nameOf={(each) => (each === "both" ? text.both : gameName(each))}
          onChoose={setGame}
        />
      </div>
      <section class="card">
        {span && (
          <PeriodStepper
            name={span.name}
            earlier={firstDate < span.from ? addDays(span.from, -1) : null}
            later={span.to < today ? addDays(span.to, 1) : null}
            onStep={setDate}
          />
        )}
        <Board
          key={`${period} ${game} ${date}`}
          read={(place) => fetchTotals(period, { limit: PAGE_SIZE.usual, game, date, ...place })}
        />
      </section>
      <div class="actions">
        {records
          .filter(({ challenge }) => challenge.date === today)
          .sort((a, b) => GAME_IDS.indexOf(a.challenge.game) - GAME_IDS.indexOf(b.challenge.game))
          .map(({ challenge }) => (
            <a key={challenge.id} class="button" href={`/challenges/${challenge.id}/leaderboard`}>
              <Icon name="podium" />
              {text.today(gameName(challenge.game))}
            </a>
          ))}
      </div>
    </Page>
  );
}

export default function TotalsScreen(): VNode {
  return <LoadedScreen load={useLoad(() => fetchCalendar())}>{(calendar) => <Totals {...calendar} />}</LoadedScreen>;
}
