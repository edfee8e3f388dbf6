import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoomClient } from "../../race/room-client.ts";
import { Confirm } from "./Confirm.tsx";
import { roomText } from "./text.ts";

/** The host's button, once somebody has solved the board. */
export function EndRace({ client }: { client: RoomClient }): VNode | null {
  const text = roomText();
  const [isAsking, setAsking] = useState(false);
  const canAsk = client.isHost.value && client.socket.link.value === "open";
  if (!canAsk || !client.room.value.players.some(({ time }) => time)) return null;
  return (
    <>
      <button type="button" class="button end-race" onClick={() => setAsking(true)}>
        {text.end}
      </button>
      {isAsking && (
        <Confirm
          question={text.endQuestion}
          warning={text.endWarning}
          action={text.end}
          onConfirm={() => client.send({ type: "end" })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
