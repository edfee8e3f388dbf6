import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../Confirm.tsx";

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
  return (
    <Confirm title={title} action={confirm} act={() => act(typed)} onClose={onClose}>
      <p>{about}</p>
      {field && (
        <label>
          {field.label}
          <input value={typed} maxLength={field.maxLength} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
      )}
    </Confirm>
  );
}
