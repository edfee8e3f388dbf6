import "./home.css";
import { GAME_IDS, type GameId } from "@dawnboard/engine";
import type { Challenge, DailyReply } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { fetchDaily, fetchEvents, fetchOwnAttempt } from "../../api/challenges.ts";
import { fetchStreaks } from "../../api/history.ts";
import { gameName } from "../../games/registry.ts";
import { player } from "../../player/session.ts";
import type { MoveQueue } from "../../queue/move-queue.ts";
import { queueFor } from "../../queue/open-queues.ts";
import { onReturn } from "../../shell/on-return.ts";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { isClosed } from "../../standings/phase.ts";
import { commonText } from "../../text/common.ts";
import { formatDate } from "../../text/format.ts";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { EventCard } from "../events/EventCard.tsx";
import { ChallengeCard } from "./ChallengeCard.tsx";
import { Countdown } from "./Countdown.tsx";
import { Sunrise } from "./Sunrise.tsx";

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
  // Apart from the dailies, which neither wait for these nor fail with them.
  const events = useLoad(fetchEvents);
  const streaks = useLoad(async () => (player.peek() ? fetchStreaks() : []));
  useEffect(() => onReturn(load.reload), [load.reload]);
  useEffect(() => onReturn(events.reload), [events.reload]);
  useEffect(() => {
    if (load.phase === "ready") streaks.reload();
  }, [player.value?.id, load.phase === "ready" && load.value]);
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
  const streakIn = (game: GameId): number =>
    (streaks.phase === "ready" && streaks.value.find((each) => each.game === game)?.current) || 0;
  const open =
    events.phase === "ready" ? events.value.filter((event) => !isClosed(event) && event.voidReason === undefined) : [];
  return (
    <Page isWide>
      <Sunrise />
      <PageHeading eyebrow={commonText().home} title={formatDate(daily.date)} />
      <div class="columns today">
        {cards.map((card) => (
          <ChallengeCard key={card.challenge.id} {...card} streak={streakIn(card.challenge.game)} />
        ))}
        {open.reverse().map((event) => (
          <EventCard key={event.id} event={event} />
        ))}
      </div>
      <Countdown until={Date.parse(daily.resetsAt)} onDue={load.reload} />
    </Page>
  );
}
