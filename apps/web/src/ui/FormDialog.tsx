import type { ComponentChildren, VNode } from "preact";
import { commonText } from "../text/common.ts";
import { Dialog } from "./Dialog.tsx";

interface FormDialogProps {
  title: string;
  /** The main button's words. */
  action: string;
  acting: { run(): void; isRunning: boolean };
  onClose(): void;
  /** A warning or fields, and the cause if the request has failed. */
  children: ComponentChildren;
}

/** Asks before a request. Its owner closes it once the server agrees, so that a refusal loses nothing that was typed. */
export function FormDialog({ title, action, acting, onClose, children }: FormDialogProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    acting.run();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="form" onSubmit={submit}>
        {children}
        <div class="actions">
          <button type="button" class="button" onClick={onClose}>
            {commonText().cancel}
          </button>
          <button type="submit" class="button button-main" aria-disabled={acting.isRunning}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
