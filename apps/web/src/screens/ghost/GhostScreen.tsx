import { scorePlay } from "@dawnboard/engine";
import type { Challenge, Replay } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchChallenge } from "../../api/challenges.ts";
import { Failure } from "../../api/failure.ts";
import { fetchReplay } from "../../api/replays.ts";
import { serverClock } from "../../clock/server-clock.ts";
import { gameName } from "../../games/registry.ts";
import { type OpenPractice, openPractice } from "../../practice/open-practice.ts";
import { Practice } from "../../practice/Practice.tsx";
import { LoadedReplay } from "../../replay/LoadedReplay.tsx";
import { replayText } from "../../replay/text.ts";
import { Timeline } from "../../replay/timeline.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { challengeLabel } from "../../text/challenge-label.ts";
import { commonText } from "../../text/common.ts";
import { formatDuration } from "../../text/format.ts";
import { useLoad } from "../../ui/use-load.ts";
import { GhostLanes } from "./GhostLanes.tsx";
import { ghostText } from "./text.ts";

interface GhostRace {
  challenge: Challenge;
  ghost: Timeline;
  practice: OpenPractice;
}

async function open(id: string, playerId: string): Promise<GhostRace> {
  const [challenge, replay] = await Promise.all([fetchChallenge(id), fetchReplay(id, playerId)]);
  // One's own replay comes at once, but practice on a live board would give hints for nothing.
  if (serverClock.now() < Date.parse(challenge.finalAt)) throw new Failure("not-final");
  const practice = await openPractice(`ghost:${id}:${playerId}`, { game: replay.game, board: replay.board });
  return { challenge, practice, ghost: new Timeline(practice.game.rules, replay) };
}

function markOf({ player, result, status }: Replay): string {
  const how = result
    ? `${commonText().points(result.score)} · ${formatDuration(result.durationMs)}`
    : replayText().ending[status];
  return `${ghostText().recordingOf(player.name)} · ${how}`;
}

/** In the leaderboard's order: score, then fewer hints, then time. */
function Verdict({ ghost, practice: { game, session } }: GhostRace): VNode {
  const text = ghostText();
  const { board, play } = session.state.value;
  const theirs = ghost.replay.result;
  const durationMs = session.elapsedMs();
  const mine = play.status === "solved" ? scorePlay(game.rules, board, play, durationMs) : null;
  const lead =
    mine && theirs
      ? mine.score - theirs.score || theirs.hints - mine.hints || theirs.durationMs - durationMs
      : Number(Boolean(mine)) - Number(Boolean(theirs));
  return (
    <p class="note button-wide" role="status">
      <span>
        <b>{lead > 0 ? text.won : lead < 0 ? text.lost : text.level}</b>
        <br />
        {markOf(ghost.replay)}
      </span>
    </p>
  );
}

function Briefing({ challenge, ghost, practice, onStart }: GhostRace & { onStart(): void }): VNode {
  const text = ghostText();
  return (
    <Page title={text.title}>
      <PageHeading eyebrow={`${gameName(challenge.game)} · ${challengeLabel(challenge)}`} title={text.title} />
      <section class="card">
        <p>
          <b>{markOf(ghost.replay)}</b>
        </p>
        <p class="note">{text.explanation}</p>
        <button type="button" class="button button-main" onClick={onStart}>
          {practice.session.elapsedMs() > 0 ? text.carryOn : text.start}
        </button>
        <practice.game.Primer />
      </section>
    </Page>
  );
}

/** Practice on a final board, beside the recorded progress of someone who played it. Nothing is sent. */
export default function GhostScreen({ params: { id = "", playerId = "" } }: ScreenProps): VNode {
  const text = ghostText();
  const load = useLoad(() => open(id, playerId));
  const [started, setStarted] = useState<GhostRace | null>(null);
  const exit = { href: `/challenges/${id}/leaderboard`, label: commonText().leaderboard };
  return (
    <LoadedReplay load={load} exit={exit}>
      {(race) =>
        race === started ? (
          <Practice
            {...race.practice}
            subtitle={text.title}
            exit={exit.href}
            aside={<GhostLanes rules={race.practice.game.rules} session={race.practice.session} ghost={race.ghost} />}
            onAgain={load.reload}
          >
            <Verdict {...race} />
            <a class="button button-main button-wide" href={`/challenges/${id}/replay/${playerId}`}>
              {text.watch}
            </a>
            <a class="button" href={exit.href}>
              {exit.label}
            </a>
          </Practice>
        ) : (
          <Briefing {...race} onStart={() => setStarted(race)} />
        )
      }
    </LoadedReplay>
  );
}
