import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { playText } from "./text.ts";

export function GiveUp({ warning, isOff, onConfirm }: { warning: string; isOff: boolean; onConfirm(): void }): VNode {
  const text = playText();
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirm = (): void => {
    close();
    onConfirm();
  };
  return (
    <>
      <button
        type="button"
        class="button button-quiet"
        title={text.giveUp}
        aria-label={text.giveUp}
        aria-disabled={isOff}
        onClick={() => setAsking(!isOff)}
      >
        <Icon name="flag" />
      </button>
      {isAsking && (
        <Dialog title={text.giveUpQuestion} onClose={close}>
          <p>{warning}</p>
          <div class="actions">
            <button type="button" class="button" onClick={close}>
              {text.keepPlaying}
            </button>
            <button type="button" class="button button-main" onClick={confirm}>
              {text.giveUp}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
