import type { ComponentChildren, VNode } from "preact";
import type { PlayState } from "./session.ts";
import { playText } from "./text.ts";

interface TableLayoutProps {
  state: PlayState;
  tools: ComponentChildren;
  /** Gets the largest square that fits. */
  board: ComponentChildren;
  /** Up to three lines, read aloud when they change. */
  message: ComponentChildren;
  pad: ComponentChildren;
}

/** The slots of `PlayFrame` that a game fills. */
export function TableLayout({ state, tools, board, message, pad }: TableLayoutProps): VNode {
  const isWaiting = state.hint === "awaited";
  return (
    <>
      <div class="play-tools">{tools}</div>
      <div class="play-board" aria-busy={isWaiting}>
        <div>{board}</div>
      </div>
      <p class="play-message" role="status">
        {isWaiting ? playText().awaitingHint : message}
      </p>
      <div class="play-pad">{pad}</div>
    </>
  );
}
