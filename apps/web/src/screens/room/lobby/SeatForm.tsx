import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isNameFault } from "../../../api/failure.ts";
import { ensurePlayer, player, rename } from "../../../player/session.ts";
import type { RoomClient } from "../../../race/room-client.ts";
import { Fault } from "../../../ui/Fault.tsx";
import { useAction } from "../../../ui/use-action.ts";
import { lobbyText } from "./text.ts";

/** From a link to a seat in one press, which also makes a newcomer a guest. */
export function SeatForm({ client }: { client: RoomClient }): VNode {
  const text = lobbyText();
  const [name, setName] = useState("");
  const sitting = useAction(async () => {
    await ensurePlayer();
    if (name.trim() !== "") await rename(name);
    client.ask("join");
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    sitting.run();
  };
  return (
    <form class="card form" onSubmit={submit}>
      <label>
        {text.name}
        <input
          value={name}
          placeholder={player.value?.name}
          autocomplete="nickname"
          aria-invalid={isNameFault(sitting.fault)}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Fault code={sitting.fault ?? client.fault.value} />
      <button type="submit" class="button button-main" aria-disabled={sitting.isRunning || client.wish.value !== null}>
        {text.sit}
      </button>
    </form>
  );
}
