import { HINT_COST, MISTAKE_COST } from "@dawnboard/engine";
import type { Attempt, Challenge } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { startAttempt } from "../../api/challenges.ts";
import type { GameView } from "../../games/game-view.ts";
import { gameName } from "../../games/registry.ts";
import { guidePath, taught } from "../../learning/taught.ts";
import { learningText } from "../../learning/text.ts";
import { ensurePlayer } from "../../player/session.ts";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { isClosed } from "../../standings/phase.ts";
import { VoidNote } from "../../standings/VoidNote.tsx";
import { challengeLabel } from "../../text/challenge-label.ts";
import { commonText } from "../../text/common.ts";
import { Fault } from "../../ui/Fault.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useAction } from "../../ui/use-action.ts";
import { closingInWords } from "../events/closing.ts";
import { challengeText } from "./text.ts";

interface StartProps {
  challenge: Challenge;
  game: GameView;
  onStart(attempt: Attempt): void;
}

export function Start({ challenge, game, onStart }: StartProps): VNode {
  const text = challengeText();
  const name = gameName(challenge.game);
  const starting = useAction(async () => {
    await ensurePlayer();
    onStart(await startAttempt(challenge.id));
    taught.write(challenge.game, true);
  });
  return (
    <Page title={name} hasNavigation={false}>
      <PageHeading
        eyebrow={`${challengeLabel(challenge)} · ${commonText().difficulty[challenge.difficulty]}`}
        title={name}
      />
      {challenge.setter && (
        <p class="soft start-setter">
          {text.setBy} <bdi>{challenge.setter}</bdi>
        </p>
      )}
      <VoidNote challenge={challenge} />
      {challenge.voidReason === undefined && isClosed(challenge) && (
        <p class="note">{challenge.kind === "daily" ? text.archived : text.closed}</p>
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
          {challenge.kind === "event" && (
            <li>
              <Icon name="star" />
              {closingInWords(challenge)}
            </li>
          )}
        </ul>
        <Fault code={starting.fault} />
        <div class="actions">
          {!taught.read(challenge.game) && (
            <a class="button" href={guidePath("learn", challenge.game, challenge.id)}>
              {learningText().tutorial}
            </a>
          )}
          <button type="button" class="button button-main" aria-disabled={starting.isRunning} onClick={starting.run}>
            {text.start}
          </button>
        </div>
      </section>
      <div class="actions">
        <a class="button" href={guidePath("help", challenge.game, challenge.id)}>
          <Icon name="help" />
          {learningText().help}
        </a>
        <a class="button" href={`/challenges/${challenge.id}/leaderboard`}>
          <Icon name="podium" />
          {commonText().leaderboard}
        </a>
      </div>
      <a class="button button-quiet" href={`/practice/${challenge.game}/1`}>
        {text.warmUp}
        <Icon name="next" />
      </a>
    </Page>
  );
}
