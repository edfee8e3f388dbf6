import type { Challenge } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { GAME_COVERS } from "../../games/registry.ts";
import type { MoveQueue, QueueState } from "../../queue/move-queue.ts";
import { VoidNote } from "../../standings/VoidNote.tsx";
import { commonText } from "../../text/common.ts";
import { formatDuration } from "../../text/format.ts";
import { Icon } from "../../ui/Icon.tsx";
import { homeText } from "./text.ts";

function progressInWords({ attempt: { status, result } }: QueueState): string {
  const text = homeText();
  if (!result) return status === "playing" ? text.playing : text.unsolved;
  const solved = text.solved(formatDuration(result.durationMs), commonText().points(result.score));
  return result.standing === "held" ? `${solved} · ${text.held}` : solved;
}

interface ChallengeCardProps {
  challenge: Challenge;
  /** Holds the player's attempt, if they have started one. */
  queue: MoveQueue | null;
  streak: number;
}

export function ChallengeCard({ challenge, queue, streak }: ChallengeCardProps): VNode {
  const text = homeText();
  const { Emblem, text: coverText } = GAME_COVERS[challenge.game];
  const { name, tagline } = coverText();
  const state = queue?.state.value;
  const isDone = state !== undefined && state.attempt.status !== "playing";
  const path = `/challenges/${challenge.id}`;
  return (
    <section class="card challenge-card" aria-label={name}>
      <header>
        <Emblem />
        <div>
          <p class="eyebrow">
            {commonText().difficulty[challenge.difficulty]}
            {streak > 0 && <span class="streak"> · {text.streak(streak)}</span>}
          </p>
          <h2>{name}</h2>
          <p class={state?.attempt.result ? "challenge-solved" : "soft"}>
            {state ? progressInWords(state) : (challenge.title ?? tagline)}
          </p>
        </div>
      </header>
      <VoidNote challenge={challenge} />
      <div class="actions">
        <a class={isDone ? "button challenge-open" : "button button-main challenge-open"} href={path}>
          {!state ? text.play : isDone ? text.result : text.resume}
        </a>
        <a class="button" href={`${path}/leaderboard`}>
          <Icon name="podium" />
          <span>{commonText().leaderboard}</span>
        </a>
        <a class="button" href={`/practice/${challenge.game}`}>
          <Icon name="steps" />
          {commonText().practice}
        </a>
      </div>
    </section>
  );
}
