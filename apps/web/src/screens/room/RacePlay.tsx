import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isOnline } from "../../api/online.ts";
import { serverClock } from "../../clock/server-clock.ts";
import type { GameView } from "../../games/game-view.ts";
import { Delivery } from "../../play/Delivery.tsx";
import { PlayFrame } from "../../play/PlayFrame.tsx";
import { remoteSession } from "../../play/remote-session.ts";
import { playText } from "../../play/text.ts";
import { useOutcome } from "../../play/use-outcome.ts";
import type { MoveQueue } from "../../queue/move-queue.ts";
import type { RoomClient } from "../../race/room-client.ts";
import { raceText } from "../../race/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Arena } from "./Arena.tsx";
import { EndRace } from "./EndRace.tsx";
import { Results } from "./Results.tsx";
import { Rivals } from "./Rivals.tsx";
import { roomText } from "./text.ts";

interface RacePlayProps {
  client: RoomClient;
  game: GameView;
  queue: MoveQueue;
}

function Connection({ client, queue }: Omit<RacePlayProps, "game">): VNode {
  if (client.socket.link.value === "open") return <Delivery queue={queue} />;
  const unsent = queue.state.value.pending.length;
  return (
    <p class="delivery delivery-stalled">
      <Icon name="offline" />
      <span role="alert">{roomText().reconnecting}</span>
      {unsent > 0 && <span class="spoken">{playText().unsent(unsent)}</span>}
    </p>
  );
}

/** A seated player's race. It leaves the room's snapshots to `Rivals`, so that they do not redraw the board. */
export function RacePlay({ client, game, queue }: RacePlayProps): VNode {
  const text = roomText();
  const session = useMemo(
    () => remoteSession(game.rules, queue, { now: () => serverClock.now(), isOnline }),
    [game, queue],
  );
  const isDone = useOutcome(session);
  const isSettling = !isDone && session.state.value.play.status === "solved";
  if (client.phase.value === "finished" && !isSettling) return <Results client={client} game={game} />;
  if (isDone || (client.hasEnded.value && !isSettling)) return <Arena client={client} />;
  const limit = raceText().minutes(client.room.peek().timeLimitMinutes);
  return (
    <PlayFrame
      game={game}
      session={session}
      subtitle={`${limit} · ${text.aMistake(game.rules.racePenaltyMs / 1000)}`}
      exit="/races"
      giveUpWarning={text.giveUp}
      hasHints={false}
      status={
        <>
          <EndRace client={client} />
          <Connection client={client} queue={queue} />
        </>
      }
      aside={<Rivals client={client} />}
    />
  );
}
