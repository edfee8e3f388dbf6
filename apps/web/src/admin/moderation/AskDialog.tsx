import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { commonText } from "../../text/common.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Refusal } from "../Refusal.tsx";
import { useAdminAction } from "../use-admin-action.ts";

interface AskDialogProps {
  title: string;
  about: string;
  field?: { label: string; initial?: string; maxLength?: number };
  confirm: string;
  /** Given what was typed. The dialog stays, with its text, if this fails. */
  act(typed: string): Promise<void>;
  onClose(): void;
}

/** Says what a deed will do, and takes its one line of text, before doing it. */
export function AskDialog({ title, about, field, confirm, act, onClose }: AskDialogProps): VNode {
  const [typed, setTyped] = useState(field?.initial ?? "");
  const acting = useAdminAction(() => act(typed).then(onClose));
  const submit = (event: Event): void => {
    event.preventDefault();
    acting.run();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="form" onSubmit={submit}>
        <p>{about}</p>
        {field && (
          <label>
            {field.label}
            <input value={typed} maxLength={field.maxLength} onInput={(event) => setTyped(event.currentTarget.value)} />
          </label>
        )}
        <Refusal error={acting.error} />
        <div class="actions">
          <button type="button" class="button" onClick={onClose}>
            {commonText().cancel}
          </button>
          <button type="submit" class="button button-main" aria-disabled={acting.isRunning}>
            {confirm}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
