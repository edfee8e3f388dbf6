import type { Challenge } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { isOnline } from "../../api/online.ts";
import { serverClock } from "../../clock/server-clock.ts";
import type { GameView } from "../../games/game-view.ts";
import { Delivery } from "../../play/Delivery.tsx";
import { PlayFrame } from "../../play/PlayFrame.tsx";
import { remoteSession } from "../../play/remote-session.ts";
import { useOutcome } from "../../play/use-outcome.ts";
import type { MoveQueue } from "../../queue/move-queue.ts";
import { onReturn } from "../../shell/on-return.ts";
import { challengeLabel } from "../../text/challenge-label.ts";
import { Outcome } from "./Outcome.tsx";
import { challengeText } from "./text.ts";

interface RankedPlayProps {
  challenge: Challenge;
  game: GameView;
  queue: MoveQueue;
}

/** Another tab or device may have moved while the player was away from this one. */
function useCatchUp(queue: MoveQueue): void {
  useEffect(() => {
    const refresh = (): void => queue.refresh();
    const stop = onReturn(refresh);
    addEventListener("focus", refresh);
    return () => {
      stop();
      removeEventListener("focus", refresh);
    };
  }, [queue]);
}

export function RankedPlay({ challenge, game, queue }: RankedPlayProps): VNode {
  const session = useMemo(
    () => remoteSession(game.rules, queue, { now: () => serverClock.now(), isOnline }),
    [game, queue],
  );
  useCatchUp(queue);
  if (useOutcome(session)) return <Outcome challenge={challenge} game={game} queue={queue} session={session} />;
  return (
    <PlayFrame
      game={game}
      session={session}
      subtitle={challengeLabel(challenge)}
      exit="/"
      giveUpWarning={challengeText().giveUp}
      status={<Delivery queue={queue} />}
    />
  );
}
