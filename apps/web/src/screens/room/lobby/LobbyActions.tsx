import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RoomClient } from "../../../race/room-client.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { SettingsDialog } from "./SettingsDialog.tsx";
import { lobbyText } from "./text.ts";

/** The buttons of a seated player, and those of the host, who need not be one. */
export function LobbyActions({ client }: { client: RoomClient }): VNode {
  const text = lobbyText();
  const [isConfiguring, setConfiguring] = useState(false);
  const seat = client.seat.value;
  const isHost = client.isHost.value;
  const canStart = client.room.value.players.length >= 2;
  const isSeated = seat !== undefined;
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Sitting down or standing up removes the button that had the focus.
    if (document.activeElement === document.body) row.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [isSeated]);
  return (
    <div ref={row} class="actions">
      {isHost && (
        <>
          <button
            type="button"
            class="button button-main button-wide"
            aria-disabled={!canStart}
            onClick={() => canStart && client.send({ type: "start" })}
          >
            {text.start}
          </button>
          <button type="button" class="button" onClick={() => setConfiguring(true)}>
            {text.settings}
          </button>
        </>
      )}
      {seat && !isHost && (
        <button
          type="button"
          class={seat.ready ? "button" : "button button-main"}
          aria-pressed={seat.ready}
          onClick={() => client.send({ type: "ready", ready: !seat.ready })}
        >
          {seat.ready && <Icon name="check" />}
          {text.ready}
        </button>
      )}
      {(seat || isHost) && (
        <button
          type="button"
          class="button"
          onClick={() => (seat ? client.send({ type: "leave" }) : client.ask("join"))}
        >
          {seat ? text.stand : text.sit}
        </button>
      )}
      {isConfiguring && <SettingsDialog client={client} onClose={() => setConfiguring(false)} />}
    </div>
  );
}
