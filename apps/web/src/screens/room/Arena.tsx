import type { VNode } from "preact";
import { serverClock } from "../../clock/server-clock.ts";
import { Ticking } from "../../clock/Ticking.tsx";
import { formatRaceTime, termsOf } from "../../race/format.ts";
import { inRaceOrder } from "../../race/order.ts";
import type { RoomClient } from "../../race/room-client.ts";
import { resultText } from "../../result/text.ts";
import { Fault } from "../../ui/Fault.tsx";
import { EndRace } from "./EndRace.tsx";
import { Lane } from "./Lane.tsx";
import { RoomPage } from "./RoomPage.tsx";
import { roomText } from "./text.ts";

/** The most players that one, two, three and four columns hold on a wide screen. */
const COLUMN_LIMITS = [6, 16, 30, 40];

function titleFor(client: RoomClient): string {
  const text = roomText();
  const seat = client.seat.value;
  if (!seat) return text.live;
  if (seat.time) return text.youSolved(formatRaceTime(seat.time.totalMs));
  return seat.status === "gave-up" ? resultText().gaveUp : text.sending;
}

/** A race under way, for a spectator or a player who is done. */
export function Arena({ client }: { client: RoomClient }): VNode {
  const text = roomText();
  const room = client.room.value;
  const { players } = room;
  const myId = client.seat.value?.id;
  const isHost = client.isHost.value;
  const columns = 1 + COLUMN_LIMITS.filter((limit) => players.length > limit).length;
  const endsAt = Date.parse(room.endsAt ?? "");
  return (
    <RoomPage client={client} eyebrow={termsOf(room)} title={titleFor(client)}>
      <div class="arena-status">
        <p role="status">{text.stillPlaying(players.filter(({ status }) => status === "playing").length)}</p>
        <p>
          {text.timeLeft} <Ticking readMs={() => endsAt - serverClock.now()} label={text.timeLeft} />
        </p>
        <EndRace client={client} />
      </div>
      <Fault code={client.fault.value} />
      <ol
        class="card arena"
        aria-label={text.progress}
        style={{ "--columns": columns, "--rows": Math.ceil(players.length / columns) }}
      >
        {inRaceOrder(players).map((racer, index) => (
          <Lane key={racer.id} racer={racer} place={index + 1} isMine={racer.id === myId} />
        ))}
      </ol>
      {!myId && !isHost && <p class="small-print">{text.latecomer}</p>}
    </RoomPage>
  );
}
