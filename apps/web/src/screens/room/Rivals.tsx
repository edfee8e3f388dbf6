import type { VNode } from "preact";
import { formatRaceTime } from "../../race/format.ts";
import { inRaceOrder, leadersWith } from "../../race/order.ts";
import type { RoomClient } from "../../race/room-client.ts";
import { Lane } from "./Lane.tsx";
import { roomText } from "./text.ts";

const SHOWN = { inStrip: 3, inColumn: 8 };

/** The leaders and the player, beside the board. A few players keep their seats' order, which is calmer. */
export function Rivals({ client }: { client: RoomClient }): VNode {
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
            place={isCrowd ? ordered.indexOf(racer) + 1 : undefined}
            isMine={racer.id === myId}
            isExtra={!inStrip.includes(racer)}
          />
        ))}
      </ol>
      <p class="spoken" role="status">
        {leader?.time && text.solvedBy(leader.name, formatRaceTime(leader.time.totalMs))}
      </p>
    </>
  );
}
