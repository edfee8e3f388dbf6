import type { SourceKind } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { Icon } from "../../ui/Icon.tsx";
import { reportText } from "./text.ts";

/** Where a board comes from, as a warning if players could study it beforehand. */
export function Origin({ source, setter }: { source: SourceKind; setter?: string | null }): VNode {
  const text = reportText();
  const isOpen = source === "level" || source === "phrase";
  return (
    <>
      {setter && <p>{text.setBy(setter)}</p>}
      <p class={isOpen ? "note" : "soft admin-small"}>
        {isOpen && <Icon name="eye" />}
        {text.origin[source]}
      </p>
    </>
  );
}
