import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameView } from "../../../games/table/game-view.ts";
import { serverClock } from "../../../lib/clock.ts";
import { isOnline } from "../../../lib/connection.ts";
import { navigate } from "../../../lib/router.ts";
import { Delivery, deliveryText } from "../../../play/moves/Delivery.tsx";
import type { MoveQueue } from "../../../play/moves/move-queue.ts";
import { PlayFrame } from "../../../play/PlayFrame.tsx";
import { remoteSession } from "../../../play/remote-session.ts";
import { useOutcome, usePart } from "../../../play/session.ts";
import { ConfirmDialog } from "../../../ui/Dialog.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { inRaceOrder, leadersWith, placeSoFar } from "../order.ts";
import { nameOf } from "../pacers/text.ts";
import { formatRaceTime, raceText } from "../text.ts";
import { Arena, Lane } from "./Arena.tsx";
import { HostTools } from "./HostTools.tsx";
import { Results } from "./Results.tsx";
import type { RoomClient } from "./room-client.ts";
import { roomText } from "./text.ts";

const SHOWN = { inStrip: 3, inColumn: 8 };

/** The leaders and the player, beside the board. A few players keep their seats' order, which is calmer. */
function Rivals({ client }: { client: RoomClient }): VNode {
  const text = roomText();
  const { players } = client.room.value;
  const myId = client.seat.value?.id;
  const ordered = inRaceOrder(players);
  const isCrowd = players.length > SHOWN.inStrip;
  const inStrip = leadersWith(ordered, myId, SHOWN.inStrip);
  const [leader] = ordered;
  return (
    <>
      <ol class="rivals" aria-label={text.progress}>
        {(isCrowd ? leadersWith(ordered, myId, SHOWN.inColumn) : players).map((racer) => (
          <Lane
            key={racer.id}
            racer={racer}
            place={isCrowd ? placeSoFar(players, racer) : undefined}
            isMine={racer.id === myId}
            isExtra={!inStrip.includes(racer)}
          />
        ))}
      </ol>
      <p class="spoken" role="status">
        {leader?.time && text.solvedBy(nameOf(leader), formatRaceTime(leader.time.totalMs))}
      </p>
    </>
  );
}

interface RacePlayProps {
  client: RoomClient;
  game: GameView;
  queue: MoveQueue;
}

function Connection({ client, queue }: Omit<RacePlayProps, "game">): VNode {
  const link = client.socket.link.value;
  if (link === "open") return <Delivery queue={queue} />;
  const unsent = queue.state.value.pending.length;
  return (
    <p class="delivery delivery-stalled">
      <Icon name="offline" />
      <span role="alert">{link === "blocked" ? roomText().blockedBriefly : roomText().reconnecting}</span>
      {unsent > 0 && <span class="spoken">{deliveryText().unsent(unsent)}</span>}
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
  const [isLeaving, setLeaving] = useState(false);
  const isDone = useOutcome(session);
  const isSettling = usePart(session, ({ play }) => play.status === "solved") && !isDone;
  if (client.phase.value === "finished" && !isSettling) return <Results client={client} game={game} />;
  if (isDone || (client.hasEnded.value && !isSettling)) return <Arena client={client} />;
  const limit = raceText().minutes(client.room.peek().timeLimitMinutes);
  return (
    <PlayFrame
      game={game}
      session={session}
      subtitle={`${limit} · ${text.aMistake(game.rules.racePenaltyMs / 1000)}`}
      exit="/races"
      onLeave={client.room.peek().isQuickMatch && !isSettling ? () => setLeaving(true) : undefined}
      giveUpWarning={text.giveUp}
      hasHints={false}
      status={
        <>
          <HostTools client={client} />
          <Connection client={client} queue={queue} />
          {isLeaving && (
            <ConfirmDialog
              question={text.leaveQuestion}
              warning={text.leaveWarning}
              action={text.leave}
              onConfirm={() => navigate("/races")}
              onClose={() => setLeaving(false)}
            />
          )}
        </>
      }
      aside={<Rivals client={client} />}
    />
  );
}
