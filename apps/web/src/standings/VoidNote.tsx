import type { Challenge } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { Icon } from "../ui/Icon.tsx";
import { standingsText } from "./text.ts";

export function VoidNote({ challenge: { voidReason } }: { challenge: Challenge }): VNode | null {
  if (voidReason === undefined) return null;
  return (
    <p class="note void-note">
      <Icon name="alert" />
      <span>
        {standingsText().voided} <bdi>{voidReason}</bdi>
      </span>
    </p>
  );
}
