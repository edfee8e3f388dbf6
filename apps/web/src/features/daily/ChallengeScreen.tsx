import "./challenge.css";
import type { Challenge } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { GAME_COVERS, gameName } from "../../games/registry.ts";
import type { GameView } from "../../games/table/game-view.ts";
import { serverClock } from "../../lib/clock.ts";
import { isOnline } from "../../lib/connection.ts";
import { asFailure } from "../../lib/failure.ts";
import { Redirect, type ScreenProps } from "../../lib/router.ts";
import { useServerData } from "../../lib/server-data.ts";
import { useFallback, useLoad } from "../../lib/tasks.ts";
import { challengeLabel, VoidNote } from "../../play/challenge.tsx";
import { fetchChallenge, useChallengeWatch } from "../../play/live-challenge.ts";
import { Delivery } from "../../play/moves/Delivery.tsx";
import type { MoveQueue } from "../../play/moves/move-queue.ts";
import { fetchOwnQueue, queueFor } from "../../play/moves/open-queues.ts";
import { PlayFrame } from "../../play/PlayFrame.tsx";
import { remoteSession } from "../../play/remote-session.ts";
import { resultText } from "../../play/result-text.ts";
import { useOutcome, usePart } from "../../play/session.ts";
import { LoadedScreen } from "../../ui/LoadedScreen.tsx";
import { Page, PageHeading } from "../../ui/Page.tsx";
import { RivalsBar, RivalsSwitch, useRivals } from "../rivals/index.ts";
import { challengeText } from "./challenge-text.ts";
import type { OutcomeProps } from "./Outcome.tsx";
import { Start } from "./Start.tsx";
import { keptChallenges } from "./Unfinished.tsx";

const WHILE_SOLVING = { everyMs: 15_000 };

interface RankedPlayProps {
  challenge: Challenge;
  game: GameView;
  queue: MoveQueue;
}

const loadOutcome = (): Promise<typeof import("./Outcome.tsx")> => import("./Outcome.tsx");

function LazyOutcome(props: OutcomeProps): VNode {
  return <LoadedScreen load={useLoad(loadOutcome)}>{({ Outcome }) => <Outcome {...props} />}</LoadedScreen>;
}

/** An attempt that has ended here. No score shows until the server has given one, and the wait needs no network. */
function Ending(props: OutcomeProps): VNode {
  const { challenge, queue, session } = props;
  const text = challengeText();
  useChallengeWatch(challenge);
  if (queue.state.value.attempt.status !== "playing") return <LazyOutcome {...props} />;
  const isSolved = session.state.value.play.status === "solved";
  const title = isSolved ? resultText().solved : resultText().gaveUp;
  return (
    <Page title={title}>
      <PageHeading eyebrow={`${gameName(challenge.game)} · ${challengeLabel(challenge)}`} title={title} />
      <p class="card" role="status">
        {isSolved ? text.awaitingScore : text.awaitingServer}
      </p>
    </Page>
  );
}

export function RankedPlay({ challenge, game, queue }: RankedPlayProps): VNode {
  const session = useMemo(
    () => remoteSession(game.rules, queue, { now: () => serverClock.now(), isOnline }),
    [game, queue],
  );
  useChallengeWatch(challenge, WHILE_SOLVING);
  useEffect(() => keptChallenges.keep(queue.state.peek().attempt, challenge), [queue, challenge]);
  const isPlaying = usePart(session, () => queue.state.value.attempt.status === "playing");
  // While the solved board is celebrated. A failure is reported when the result is due.
  useEffect(() => void (isPlaying || loadOutcome().catch(() => {})), [isPlaying]);
  const rivals = useRivals(challenge.id, isPlaying);
  const bar = rivals.length > 0 && <RivalsBar rules={game.rules} session={session} rivals={rivals} />;

  if (useOutcome(session)) return <Ending challenge={challenge} game={game} queue={queue} session={session} />;
  return (
    <PlayFrame
      game={game}
      session={session}
      subtitle={challengeLabel(challenge)}
      exit="/"
      giveUpWarning={challengeText().giveUp}
      status={<Delivery queue={queue} />}
      controls={<RivalsSwitch hasRivals={rivals.length > 0} />}
      aside={challenge.voidReason === undefined ? bar : <VoidNote challenge={challenge} />}
    />
  );
}

interface Opened {
  challenge: Challenge;
  game: GameView;
  queue: MoveQueue | null;
}

function noneIfGone(error: unknown): null {
  if (asFailure(error).code === "not-found") return null;
  throw error;
}

/** The game's code comes before the start, so that the clock never runs while it downloads. */
async function open(id: string): Promise<Opened> {
  const [challenge, queue] = await Promise.all([fetchChallenge(id), fetchOwnQueue(id).catch(noneIfGone)]);
  // What another player left on this device is not this one's to go on with.
  for (const { attempt } of keptChallenges.recall()) {
    if (attempt.challengeId === id && attempt.id !== queue?.state.peek().attempt.id) keptChallenges.forget(attempt.id);
  }
  return { challenge, game: await GAME_COVERS[challenge.game].load(), queue };
}

async function openKept(id: string): Promise<Opened | null> {
  const kept = keptChallenges.recall().find(({ setting }) => setting.id === id);
  if (!kept) return null;
  return { challenge: kept.setting, game: await GAME_COVERS[kept.setting.game].load(), queue: queueFor(kept.attempt) };
}

export default function ChallengeScreen({ params: { id = "" } }: ScreenProps): VNode {
  const [started, setStarted] = useState<MoveQueue | null>(null);
  const load = useServerData({ key: ["challenge", id], fetch: () => open(id) });
  return (
    <LoadedScreen load={useFallback(load, () => openKept(id))}>
      {({ challenge, game, queue: found }) => {
        if (challenge.id !== id) return <Redirect to={`/challenges/${challenge.id}`} />;
        const queue = started ?? found;
        return queue ? (
          <RankedPlay challenge={challenge} game={game} queue={queue} />
        ) : (
          <Start challenge={challenge} game={game} onStart={(attempt) => setStarted(queueFor(attempt))} />
        );
      }}
    </LoadedScreen>
  );
}
