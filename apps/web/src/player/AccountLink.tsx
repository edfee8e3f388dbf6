import type { VNode } from "preact";
import { Icon } from "../ui/Icon.tsx";
import { isSessionKnown, player } from "./session.ts";
import { playerText } from "./text.ts";

/** The header's way to the account, or for a visitor to signing in. */
export function AccountLink(): VNode | null {
  const text = playerText();
  if (!player.value && !isSessionKnown.value) return null;
  return player.value ? (
    <a class="button button-quiet" href="/account" title={text.account}>
      <bdi>{player.value.name}</bdi>
      <Icon name="person" />
    </a>
  ) : (
    <a class="button button-quiet" href="/sign-in">
      {text.signIn}
    </a>
  );
}
