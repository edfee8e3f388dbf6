import "./home.css";
import { GAME_IDS } from "@dawnboard/engine";
import type { Challenge, DailyReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { fetchDaily, fetchOwnAttempt } from "../../api/challenges.ts";
import { gameName } from "../../games/registry.ts";
import type { MoveQueue } from "../../queue/move-queue.ts";
import { queueFor } from "../../queue/open-queues.ts";
import { onReturn } from "../../shell/on-return.ts";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { commonText } from "../../text/common.ts";
import { formatDate } from "../../text/format.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { ChallengeCard } from "./ChallengeCard.tsx";
import { Countdown } from "./Countdown.tsx";
import { Sunrise } from "./Sunrise.tsx";
import { homeText } from "./text.ts";

interface Today {
  daily: DailyReply;
  cards: { challenge: Challenge; queue: MoveQueue | null }[];
}

async function loadToday(): Promise<Today> {
  const daily = await fetchDaily();
  const cards = daily.challenges.map(async (challenge) => {
    const attempt = await fetchOwnAttempt(challenge.id);
    return { challenge, queue: attempt && queueFor(attempt) };
  });
  return { daily, cards: await Promise.all(cards) };
}

export default function HomeScreen(): VNode {
  const load = useLoad(loadToday);
  useEffect(() => onReturn(load.reload), [load.reload]);
  if (load.phase !== "ready") {
    return (
      <Page>
        <Waiting load={load} />
        {load.phase === "failed" &&
          GAME_IDS.map((game) => (
            <a key={game} class="button" href={`/practice/${game}`}>
              {gameName(game)} · {commonText().practice}
            </a>
          ))}
      </Page>
    );
  }
  const { daily, cards } = load.value;
  return (
    <Page>
      <Sunrise />
      <PageHeading eyebrow={commonText().home} title={formatDate(daily.date)} />
      {cards.map((card) => (
        <ChallengeCard key={card.challenge.id} {...card} />
      ))}
      <a class="card race-entry" href="/races">
        <div>
          <h2>{homeText().race}</h2>
          <p class="soft">{homeText().raceWhy}</p>
        </div>
        <Icon name="next" />
      </a>
      <Countdown until={Date.parse(daily.resetsAt)} onDue={load.reload} />
    </Page>
  );
}
