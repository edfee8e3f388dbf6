import type { VNode } from "preact";
import { commonText } from "../../text/common.ts";
import { Dialog } from "../../ui/Dialog.tsx";

interface ConfirmProps {
  question: string;
  warning: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
}

/** Asks the host before something that cannot be undone. */
export function Confirm({ question, warning, action, onConfirm, onClose }: ConfirmProps): VNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{warning}</p>
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          {commonText().cancel}
        </button>
        <button type="button" class="button button-main" onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
