import type { VNode } from "preact";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { practiceText } from "./text.ts";

export function Pause({ isPaused, onChange }: { isPaused: boolean; onChange(isPaused: boolean): void }): VNode {
  const text = practiceText();
  const resume = (): void => onChange(false);
  return (
    <>
      <button
        type="button"
        class="button button-quiet"
        title={text.pause}
        aria-label={text.pause}
        onClick={() => onChange(true)}
      >
        <Icon name="pause" />
      </button>
      {isPaused && (
        <Dialog title={text.paused} onClose={resume}>
          <p>{text.pausedWhy}</p>
          <button type="button" class="button button-main" onClick={resume}>
            {text.resume}
          </button>
        </Dialog>
      )}
    </>
  );
}
