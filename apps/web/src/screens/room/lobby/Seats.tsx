import type { RoomPlayer } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoomClient } from "../../../race/room-client.ts";
import { standingsText } from "../../../standings/text.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Confirm } from "../Confirm.tsx";
import { roomText } from "../text.ts";
import { lobbyText } from "./text.ts";

export function Seats({ client }: { client: RoomClient }): VNode {
  const text = lobbyText();
  const { players, hostId } = client.room.value;
  const [unwanted, setUnwanted] = useState<RoomPlayer | null>(null);
  if (players.length === 0) return <p class="soft">{text.nobody}</p>;
  return (
    <>
      <ul class="seats" aria-label={text.players}>
        {players.map((seat) => {
          const isMine = seat.id === client.seat.value?.id;
          const notes = [
            isMine && standingsText().you,
            seat.id === hostId && text.host,
            seat.wins > 0 && roomText().wins(seat.wins),
            seat.ready && text.isReady,
            !seat.connected && roomText().offline,
          ];
          return (
            <li key={seat.id} data-ready={seat.ready}>
              <span class="seat-mark">
                {(seat.ready || !seat.connected) && <Icon name={seat.connected ? "check" : "offline"} />}
              </span>
              <div>
                <bdi>{seat.name}</bdi> <small>{notes.filter(Boolean).join(" · ")}</small>
              </div>
              {client.isHost.value && !isMine && (
                <button
                  type="button"
                  class="button button-quiet"
                  title={text.remove(seat.name)}
                  aria-label={text.remove(seat.name)}
                  onClick={() => setUnwanted(seat)}
                >
                  ×
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {unwanted && (
        <Confirm
          question={text.removeQuestion(unwanted.name)}
          warning={text.removeWarning}
          action={text.removeConfirm}
          onConfirm={() => client.send({ type: "remove", playerId: unwanted.id })}
          onClose={() => setUnwanted(null)}
        />
      )}
    </>
  );
}
