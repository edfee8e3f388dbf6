import type { ComponentChildren, VNode } from "preact";
import { commonText } from "../../text/common.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Fault } from "../../ui/Fault.tsx";
import { useAction } from "../../ui/use-action.ts";

interface FormDialogProps {
  title: string;
  action: string;
  act(): Promise<void>;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before a request, and stays open with the cause if it fails. */
export function FormDialog({ title, action, act, onClose, children }: FormDialogProps): VNode {
  const acting = useAction(act);
  const submit = (event: Event): void => {
    event.preventDefault();
    acting.run();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="form" onSubmit={submit}>
        {children}
        <Fault code={acting.fault} />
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
