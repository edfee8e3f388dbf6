import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { PuzzleRefusal } from "../features/links/index.ts";
import type { Failure, FailureCode } from "../lib/failure.ts";
import { useAction } from "../lib/tasks.ts";
import { FormDialog } from "../ui/Dialog.tsx";
import { FailureNote, nextStep } from "../ui/Waiting.tsx";
import { refusalOf } from "./refusal-text.ts";

/** Only the server's own message tells which part of a file is at fault. */
const QUOTED: readonly FailureCode[] = ["bad-schedule", "too-large"];

/** Why a request failed, if it did, in the organiser's language. */
export function Refusal({ failure }: { failure: Failure | null }): VNode | null {
  if (!failure) return null;
  if (failure.asksToWait) return <FailureNote failure={failure} />;
  return (
    <div class="admin-refusal" role="alert">
      {failure.puzzle ? (
        <PuzzleRefusal problem={failure.puzzle} message={failure.message} />
      ) : (
        <strong>{refusalOf(failure) + nextStep(failure)}</strong>
      )}
      {QUOTED.includes(failure.code) && <p lang="en">{failure.message}</p>}
    </div>
  );
}

interface ConfirmProps {
  /** The action's own words, unless given. */
  title?: string;
  action: string;
  act(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before an admin's deed, and shows the cause if it is refused. */
export function Confirm({ action, title = action, act, onClose, children }: ConfirmProps): VNode {
  const acting = useAction(() => act().then(onClose));
  return (
    <FormDialog title={title} action={action} acting={acting} onClose={onClose}>
      {children}
      <Refusal failure={acting.failure} />
    </FormDialog>
  );
}

interface AskDialogProps {
  title: string;
  about: string;
  field?: { label: string; initial?: string; maxLength?: number };
  confirm: string;
  /** Given what was typed. The dialog stays, with its text, if this fails. */
  act(typed: string): Promise<unknown>;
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
