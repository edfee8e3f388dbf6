import type { RaceSettings } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoomClient } from "../../../race/room-client.ts";
import { GameChoice, SettingsFields } from "../../../race/SettingsFields.tsx";
import { commonText } from "../../../text/common.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { lobbyText } from "./text.ts";

export function SettingsDialog({ client, onClose }: { client: RoomClient; onClose(): void }): VNode {
  const text = lobbyText();
  const { game, difficulty, timeLimitMinutes } = client.room.peek();
  const [settings, setSettings] = useState<RaceSettings>({ game, difficulty, timeLimitMinutes });
  const submit = (event: Event): void => {
    event.preventDefault();
    client.send({ type: "settings", ...settings });
    onClose();
  };
  return (
    <Dialog title={text.settings} onClose={onClose}>
      <form class="form" onSubmit={submit}>
        <GameChoice game={settings.game} onChoose={(chosen) => setSettings({ ...settings, game: chosen })} />
        <SettingsFields settings={settings} onChange={setSettings} />
        <div class="actions">
          <button type="button" class="button" onClick={onClose}>
            {commonText().cancel}
          </button>
          <button type="submit" class="button button-main">
            {text.save}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
