import { HINT_COST, MISTAKE_COST } from "@dawnboard/engine";
import type { Attempt, Challenge } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gameName } from "../../games/registry.ts";
import type { GameView } from "../../games/table/game-view.ts";
import { api } from "../../lib/api.ts";
import { commonText } from "../../lib/common-text.ts";
import { isAboutName } from "../../lib/failure.ts";
import { mayHaveBeenWritten } from "../../lib/retries.ts";
import { currentPath } from "../../lib/router.ts";
import { useLatest, useServerData } from "../../lib/server-data.ts";
import { ensurePlayer, player } from "../../lib/session.ts";
import { useAction } from "../../lib/tasks.ts";
import { challengeLabel, isClosed, VoidNote } from "../../play/challenge.tsx";
import { isReplacement, useChallengeWatch } from "../../play/live-challenge.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Page, PageHeading } from "../../ui/Page.tsx";
import { FailureNote } from "../../ui/Waiting.tsx";
import { NewNameField } from "../account/index.ts";
import { LazyDuelCard } from "../duels/index.ts";
import { guidePath, learningText, taught } from "../learn/index.ts";
import { challengeText } from "./challenge-text.ts";
import {
  Countdown,
  calendarUrl,
  closingInWords,
  eventsText,
  isComing,
  openingInWords,
  useOpening,
} from "./EventCard.tsx";
import { ForeknownNote, useForeknown } from "./ForeknownNote.tsx";

interface StartProps {
  challenge: Challenge;
  game: GameView;
  onStart(attempt: Attempt): void;
}

function LeaderboardLink({ challenge }: { challenge: Challenge }): VNode {
  return (
    <a class="button" href={`/challenges/${challenge.id}/leaderboard`}>
      <Icon name="podium" />
      {commonText().leaderboard}
    </a>
  );
}

/** Unlike other challenges, it cannot be played afterwards. */
function ClosedDuel({ challenge, eyebrow }: { challenge: Challenge; eyebrow: string }): VNode {
  const text = challengeText();
  const name = gameName(challenge.game);
  return (
    <Page title={name}>
      <PageHeading eyebrow={eyebrow} title={name} />
      <VoidNote challenge={challenge} />
      <p class="note" role="status">
        {text.duelClosed}
      </p>
      <div class="actions">
        <a class="button button-main" href="/duels/new">
          {text.newDuel}
        </a>
        <LeaderboardLink challenge={challenge} />
      </div>
    </Page>
  );
}

export function Start({ challenge, game, onStart }: StartProps): VNode {
  const text = challengeText();
  const name = gameName(challenge.game);
  useChallengeWatch(challenge);
  const isRanked = !isClosed(challenge) && challenge.voidReason === undefined;
  const foreknown = useForeknown(isRanked && challenge.kind !== "duel" ? challenge.id : null);
  useOpening([challenge]);
  const isEarly = isComing(challenge);
  // A screen that once promised a rank never starts without one under the same word.
  const [wasRanked] = useState(isRanked);
  const hasLapsed = wasRanked && !isRanked;
  const isPastDaily = challenge.kind === "daily" && isClosed(challenge);
  const daily = useLatest(useServerData(isPastDaily ? api.query("/daily") : null));
  const todays = daily?.challenges.find(({ game, id }) => game === challenge.game && id !== challenge.id);
  const isDuel = challenge.kind === "duel";
  const [ownName, setOwnName] = useState("");
  const starting = useAction(async () => {
    const path = currentPath.peek();
    await ensurePlayer(ownName);
    // A busy server can take long enough for the player to leave.
    if (currentPath.peek() !== path) return;
    taught.write(challenge.game, true);
    const query = { only: isRanked ? ("ranked" as const) : undefined };
    onStart(await api.post("/challenges/{id}/attempts", { params: { id: challenge.id }, query }));
  });
  const code = starting.failure?.code;
  const mayHaveStarted = code === "unreachable" || (player.value && mayHaveBeenWritten());
  const startButton = (look: string, label: string): VNode => (
    <button type="button" class={look} aria-disabled={starting.isRunning} onClick={starting.run}>
      {label}
    </button>
  );
  const eyebrow = `${challengeLabel(challenge)} · ${commonText().difficulty[challenge.difficulty]}`;
  if (isDuel && isClosed(challenge)) return <ClosedDuel challenge={challenge} eyebrow={eyebrow} />;
  return (
    <Page title={name} hasNavigation={false}>
      <PageHeading eyebrow={eyebrow} title={name} />
      {isDuel && <LazyDuelCard challenge={challenge} hasPlayed={false} />}
      {challenge.setter && (
        <p class="soft start-setter">
          {text.setBy} <bdi>{challenge.setter}</bdi>
        </p>
      )}
      <VoidNote challenge={challenge} />
      {challenge.voidReason === undefined && isClosed(challenge) && (
        <p class="note" role="status">
          {isPastDaily ? (hasLapsed ? text.dayEnded : text.archived) : text.closed}
        </p>
      )}
      {isRanked && foreknown && <ForeknownNote how={foreknown} isDaily={challenge.kind === "daily"} />}
      {isEarly && isRanked && (
        <p class="card event-wait">
          <Countdown event={challenge} />
          <span class="soft">{openingInWords(challenge)}</span>
        </p>
      )}
      {isReplacement(challenge) && (
        <p class="note" role="status">
          {text.replaced}
        </p>
      )}
      <section class="card start">
        <game.Primer />
        <ul>
          <li>
            <Icon name="clock" />
            <strong>{text.terms}</strong>
          </li>
          <li>
            <Icon name="hint" />
            {text.costs(MISTAKE_COST, HINT_COST)}
          </li>
          {challenge.kind !== "daily" && (
            <li>
              <Icon name="star" />
              {closingInWords(challenge)}
            </li>
          )}
        </ul>
        {isDuel && !player.value && (
          <div class="form">
            <NewNameField
              label={text.ownName}
              value={ownName}
              isInvalid={isAboutName(starting.failure)}
              onInput={setOwnName}
            />
          </div>
        )}
        {/* A board that has gone gives way to its replacement. */}
        <FailureNote failure={code === "not-found" ? null : starting.failure} />
        {starting.failure?.isPassing && (
          <p class="note" role="alert">
            {mayHaveStarted ? text.mayHaveStarted : text.notStarted}
          </p>
        )}
        <div class="actions">
          {hasLapsed && (
            <a class="button button-main" href={todays ? `/challenges/${todays.id}` : "/"}>
              {todays ? text.todays(name) : commonText().home}
            </a>
          )}
          {!hasLapsed && !taught.read(challenge.game) && (
            <a class="button" href={guidePath("learn", challenge.game, challenge.id)}>
              {learningText().tutorial}
            </a>
          )}
          {!hasLapsed && !isEarly && startButton("button button-main", text.start)}
          {isEarly && isRanked && (
            <a class="button button-main" href={calendarUrl(challenge)} download>
              <Icon name="calendar" />
              {eventsText().calendar}
            </a>
          )}
        </div>
      </section>
      <div class="actions">
        {hasLapsed && startButton("button", text.startUnranked)}
        <a class="button" href={guidePath("help", challenge.game, challenge.id)}>
          <Icon name="help" />
          {commonText().help}
        </a>
        {!isEarly && <LeaderboardLink challenge={challenge} />}
      </div>
      <a class="button button-quiet" href={`/practice/${challenge.game}/1`}>
        {text.warmUp}
        <Icon name="next" />
      </a>
    </Page>
  );
}
