import type { BoardPreview } from "@dawnboard/protocol";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commonText } from "../../text/common.ts";
import { BoardCard } from "../challenge/BoardCard.tsx";
import { seedText } from "./text.ts";

function verdictOf({ found, isComplete }: BoardPreview): "one" | "none" | "several" | "unproved" {
  if (found.length > 1) return "several";
  if (!isComplete) return "unproved";
  return found.length === 1 ? "one" : "none";
}

/** `children` save the board, so they appear only if it is sound. */
export function Preview({ preview, children }: { preview: BoardPreview; children: ComponentChildren }): VNode {
  const text = seedText();
  const verdict = verdictOf(preview);
  const top = useRef<HTMLParagraphElement>(null);
  // On a phone it appears below the form, out of sight.
  useLayoutEffect(() => top.current?.scrollIntoView({ block: "center" }), []);
  return (
    <div class="column">
      <p ref={top} role="status" class={verdict === "one" ? "eyebrow" : "admin-refusal"}>
        {text.verdict[verdict]}
        {verdict === "one" && ` · ${commonText().difficulty[preview.difficulty]}`}
      </p>
      <BoardCard game={preview.game} board={preview.board} solution={verdict === "one" ? preview.found[0] : undefined}>
        {preview.ruleset && (
          <>
            <h2>{text.ruleset}</h2>
            <blockquote class="admin-ruleset">{preview.ruleset}</blockquote>
            <p class="note">{text.rulesetWarning}</p>
          </>
        )}
        {verdict === "one" && children}
      </BoardCard>
    </div>
  );
}
