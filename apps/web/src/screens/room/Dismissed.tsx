import "../../ui/states.css";
import type { VNode } from "preact";
import type { Dismissal } from "../../race/room-socket.ts";
import { Page } from "../../shell/Page.tsx";
import { Logo } from "../../ui/Logo.tsx";
import { roomText } from "./text.ts";

/** Stands in for a room that is gone, or that turned this tab away. */
export function Dismissed({ why, onRetry }: { why: Dismissal; onRetry?(): void }): VNode {
  const text = roomText();
  const words = text.dismissed[why];
  return (
    <Page title={words.title}>
      <div class="state">
        <Logo />
        <h1>{words.title}</h1>
        <p>{words.why}</p>
        {onRetry && (
          <button type="button" class="button button-main" onClick={onRetry}>
            {text.reconnect}
          </button>
        )}
        <a class="button" href="/races">
          {text.otherRaces}
        </a>
      </div>
    </Page>
  );
}
