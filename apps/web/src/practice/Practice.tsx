import { scorePlay } from "@dawnboard/engine";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { gameName } from "../games/registry.ts";
import type { LocalSession } from "../play/local-session.ts";
import { PlayFrame } from "../play/PlayFrame.tsx";
import { useOutcome } from "../play/use-outcome.ts";
import { ScoreCard } from "../result/ScoreCard.tsx";
import { Solution } from "../result/Solution.tsx";
import { resultText } from "../result/text.ts";
import { Page } from "../shell/Page.tsx";
import { PageHeading } from "../shell/PageHeading.tsx";
import { formatDuration } from "../text/format.ts";
import { Icon } from "../ui/Icon.tsx";
import type { OpenPractice } from "./open-practice.ts";
import { Pause } from "./Pause.tsx";
import { practiceText } from "./text.ts";

interface PracticeProps extends OpenPractice {
  subtitle: string;
  exit: string;
  /** No hints and no Solve. */
  isUnaided?: boolean;
  /** For the slots of `PlayFrame`. */
  status?: ComponentChildren;
  aside?: ComponentChildren;
  onAgain(): void;
  /** Where to go next, once the game has ended. */
  children: ComponentChildren;
}

/** Runs the clock only while the board can be seen. */
function useClockWhileVisible(session: LocalSession, isPaused: boolean): void {
  useLayoutEffect(() => {
    const follow = (): void => session.setRunning(!document.hidden && !isPaused);
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      session.setRunning(false);
    };
  }, [session, isPaused]);
}

/** An unranked game from its first move to its result. */
export function Practice(props: PracticeProps): VNode {
  const { game, session, subtitle, exit, isUnaided = false, status, aside, onAgain, children } = props;
  const text = practiceText();
  const [isPaused, setPaused] = useState(false);
  useClockWhileVisible(session, isPaused);
  if (!useOutcome(session)) {
    return (
      <PlayFrame
        game={game}
        session={session}
        subtitle={subtitle}
        exit={exit}
        giveUpWarning={isUnaided ? undefined : text.giveUp}
        hasHints={!isUnaided}
        isPractice
        isPaused={isPaused}
        controls={
          <Pause isPaused={isPaused} onChange={(wanted) => setPaused(wanted && !session.state.peek().isLocked)} />
        }
        status={status}
        aside={aside}
      />
    );
  }
  const { board, play } = session.state.value;
  const durationMs = session.elapsedMs();
  const title = play.status === "solved" ? resultText().solved : text.revealed(formatDuration(durationMs));
  return (
    <Page title={title}>
      <PageHeading eyebrow={`${gameName(game.rules.id)} · ${subtitle}`} title={title} />
      {play.status === "solved" ? (
        <ScoreCard
          pace={game.rules.pace(board)}
          result={{ ...scorePlay(game.rules, board, play, durationMs), durationMs }}
        />
      ) : (
        <Solution game={game} puzzle={session.puzzle} />
      )}
      <div class="actions">
        {children}
        <button type="button" class="button" onClick={onAgain}>
          <Icon name="restart" />
          {text.again}
        </button>
      </div>
    </Page>
  );
}
