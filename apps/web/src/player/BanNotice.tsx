import type { VNode } from "preact";
import { errorText } from "../text/errors.ts";
import { Icon } from "../ui/Icon.tsx";
import { isBanned } from "./session.ts";

/** So that nobody wonders where their results went. */
export function BanNotice(): VNode | null {
  if (!isBanned.value) return null;
  return (
    <p class="note" role="status">
      <Icon name="alert" />
      {errorText().banned}
    </p>
  );
}
