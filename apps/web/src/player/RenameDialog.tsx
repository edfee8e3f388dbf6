import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { commonText } from "../text/common.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Fault } from "../ui/Fault.tsx";
import { useAction } from "../ui/use-action.ts";
import { player, rename } from "./session.ts";
import { playerText } from "./text.ts";

export function RenameDialog({ onClose }: { onClose(): void }): VNode {
  const text = playerText();
  const [name, setName] = useState(player.value?.name ?? "");
  const saving = useAction(() => rename(name).then(onClose));
  const submit = (event: Event): void => {
    event.preventDefault();
    saving.run();
  };
  return (
    <Dialog title={text.change} onClose={onClose}>
      <form class="form" onSubmit={submit}>
        <label>
          {text.label}
          <input
            value={name}
            autocomplete="nickname"
            aria-invalid={saving.fault !== null}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <Fault code={saving.fault} />
        <div class="actions">
          <button type="button" class="button" onClick={onClose}>
            {commonText().cancel}
          </button>
          <button type="submit" class="button button-main" aria-disabled={saving.isRunning}>
            {text.save}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
