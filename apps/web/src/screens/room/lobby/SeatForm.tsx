import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isNameFault } from "../../../api/failure.ts";
import { NewNameField } from "../../../player/NewNameField.tsx";
import { ensurePlayer, rename } from "../../../player/session.ts";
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
      <NewNameField label={text.name} value={name} isInvalid={isNameFault(sitting.fault)} onInput={setName} />
      <Fault code={sitting.fault ?? client.fault.value} />
      <button type="submit" class="button button-main" aria-disabled={sitting.isRunning || client.wish.value !== null}>
        {text.sit}
      </button>
    </form>
  );
}
