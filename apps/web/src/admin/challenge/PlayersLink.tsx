import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { copyFrom } from "../../ui/copy.ts";
import { reportText } from "./text.ts";

export function PlayersLink({ challengeId }: { challengeId: string }): VNode {
  const text = reportText();
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => setCopied(field.current !== null && (await copyFrom(field.current)));
  return (
    <div class="card form">
      <label>
        {text.link}
        <input ref={field} readOnly value={`${location.origin}/challenges/${challengeId}`} />
      </label>
      <p class="soft admin-small">{text.linkNote}</p>
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {isCopied ? text.copied : text.copy}
      </button>
    </div>
  );
}
