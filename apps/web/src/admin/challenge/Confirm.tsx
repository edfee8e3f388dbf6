import type { ComponentChildren, VNode } from "preact";
import { commonText } from "../../text/common.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Refusal } from "../Refusal.tsx";
import { useAdminAction } from "../use-admin-action.ts";

interface ConfirmProps {
  action: string;
  act(): Promise<unknown>;
  onClose(): void;
  /** A warning, or fields to fill in. */
  children: ComponentChildren;
}

/** Stays open until the server has agreed, so that a refusal loses nothing that was typed. */
export function Confirm({ action, act, onClose, children }: ConfirmProps): VNode {
  const acting = useAdminAction(() => act().then(onClose));
  const submit = (event: Event): void => {
    event.preventDefault();
    acting.run();
  };
  return (
    <Dialog title={action} onClose={onClose}>
      <form class="form" onSubmit={submit}>
        {children}
        <Refusal error={acting.error} />
        <div class="actions">
          <button type="button" class="button" onClick={onClose}>
            {commonText().close}
          </button>
          <button type="submit" class="button button-main" aria-disabled={acting.isRunning}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
