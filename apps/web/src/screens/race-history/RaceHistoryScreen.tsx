import type { PastRace, RaceHistoryReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchPastRaces } from "../../api/races.ts";
import { gameName } from "../../games/registry.ts";
import { loadSession, player } from "../../player/session.ts";
import { formatRaceTime, formatRatingChange } from "../../race/format.ts";
import { type RankRow, RankTable } from "../../race/RankTable.tsx";
import { raceText } from "../../race/text.ts";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { standingsText } from "../../standings/text.ts";
import { commonText } from "../../text/common.ts";
import { writeDate } from "../../text/format.ts";
import { Fault } from "../../ui/Fault.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { historyText } from "./text.ts";

async function loadLatest(): Promise<RaceHistoryReply> {
  await loadSession();
  return player.peek() ? fetchPastRaces(null) : { races: [], nextBefore: null };
}

function rowFor(race: PastRace): RankRow {
  const { code, rival, time, rating } = race;
  const text = raceText();
  // The marks isolate a name written from right to left.
  const title = rival ? historyText().against(`\u2068${rival.name}\u2069`, race.playerCount - 2) : text.race;
  return {
    id: code,
    rank: race.place,
    name: <a href={`/race/${code}`}>{title}</a>,
    details: [
      writeDate(race.finishedAt, { day: "numeric", month: "short" }),
      gameName(race.game),
      commonText().difficulty[race.difficulty],
      rating && formatRatingChange(rating),
    ],
    figure: time ? formatRaceTime(time.totalMs) : race.status === "gave-up" ? text.gaveUp : text.unfinished,
  };
}

function PastRaces({ latest }: { latest: RaceHistoryReply }): VNode {
  const text = historyText();
  const [{ races, nextBefore }, setShown] = useState(latest);
  const more = useAction(async () => {
    const page = await fetchPastRaces(nextBefore);
    setShown({ ...page, races: [...races, ...page.races] });
  });
  if (races.length === 0) return <p class="soft">{text.empty}</p>;
  return (
    <>
      <RankTable caption={text.caption} columns={text.columns} rows={races.map(rowFor)} />
      <Fault code={more.fault} />
      {nextBefore && (
        <button type="button" class="button" aria-disabled={more.isRunning} onClick={more.run}>
          {standingsText().more}
        </button>
      )}
    </>
  );
}

export default function RaceHistoryScreen(): VNode {
  const { races, history } = raceText();
  const load = useLoad(loadLatest);
  return (
    <Page title={history}>
      <PageHeading eyebrow={races} title={history} />
      <section class="card">
        {load.phase === "ready" ? <PastRaces latest={load.value} /> : <Waiting load={load} />}
      </section>
      <a class="button button-main" href="/races">
        {historyText().race}
      </a>
    </Page>
  );
}
