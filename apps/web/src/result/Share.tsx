import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copyFrom } from "../ui/copy.ts";
import { Icon } from "../ui/Icon.tsx";
import { placingText } from "./placing-text.ts";

/** Copies the text and shows it, so that it can be copied by hand where the browser refuses. */
export function Share({ text }: { text: string }): VNode {
  const words = placingText();
  const field = useRef<HTMLTextAreaElement>(null);
  const [shared, setShared] = useState<{ text: string } | null>(null);
  const [wasCopied, setCopied] = useState<boolean | null>(null);
  useLayoutEffect(() => {
    if (shared && field.current) void copyFrom(field.current).then(setCopied);
  }, [shared]);
  // It rejects when the player closes the sheet.
  const send = (): void => void navigator.share({ text }).catch(() => {});
  return (
    <div class="share">
      <div class="actions">
        <button type="button" class="button button-main" onClick={() => setShared({ text })}>
          <Icon name="upload" />
          {words.share}
        </button>
        {shared && "share" in navigator && (
          <button type="button" class="button" onClick={send}>
            {words.send}
          </button>
        )}
      </div>
      {shared && <textarea ref={field} readOnly rows={5} value={shared.text} aria-label={words.shared} />}
      <p class={wasCopied === null ? "spoken" : "soft"} role="status">
        {wasCopied !== null && (wasCopied ? words.copied : words.copyByHand)}
      </p>
    </div>
  );
}
