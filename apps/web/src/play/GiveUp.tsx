import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { playText } from "./text.ts";

interface GiveUpProps {
  warning: string;
  /** The solution follows at once, so the button is called Solve. */
  reveals: boolean;
  isOff: boolean;
  onConfirm(): void;
}

export function GiveUp({ warning, reveals, isOff, onConfirm }: GiveUpProps): VNode {
  const text = playText();
  const { label, question } = reveals ? text.solve : text.giveUp;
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
        title={label}
        aria-label={label}
        aria-disabled={isOff}
        onClick={() => setAsking(!isOff)}
      >
        <Icon name={reveals ? "eye" : "flag"} />
      </button>
      {isAsking && (
        <Dialog title={question} onClose={close}>
          <p>{warning}</p>
          <div class="actions">
            <button type="button" class="button" onClick={close}>
              {text.keepPlaying}
            </button>
            <button type="button" class="button button-main" onClick={confirm}>
              {label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
