import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { serverClock } from "../../clock/server-clock.ts";
import { termsOf } from "../../race/format.ts";
import type { RoomClient } from "../../race/room-client.ts";
import { formatList } from "../../text/format.ts";
import { RoomPage } from "./RoomPage.tsx";
import { roomText } from "./text.ts";

const LOOK_EVERY_MS = 50;
const MOST_NAMES = 4;

/** Stays on 1 until the board arrives, since only the server can start the race. */
function secondsUntil(startsAt: string | null): number {
  return startsAt ? Math.max(1, Math.ceil((Date.parse(startsAt) - serverClock.now()) / 1000)) : 1;
}

export function Countdown({ client }: { client: RoomClient }): VNode {
  const room = client.room.value;
  const { startsAt, players } = room;
  const [seconds, setSeconds] = useState(secondsUntil(startsAt));
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsUntil(startsAt)), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [startsAt]);
  return (
    <RoomPage client={client} eyebrow={termsOf(room)} title={roomText().getReady}>
      <div class="race-countdown" role="timer" aria-live="assertive">
        <span key={seconds}>{seconds}</span>
      </div>
      {players.length <= MOST_NAMES && <p class="race-entrants">{formatList(players.map(({ name }) => name))}</p>}
    </RoomPage>
  );
}
