import type { ComponentChildren, VNode } from "preact";
import type { Coaching } from "../games/game-view.ts";
import { Celebration } from "./Celebration.tsx";
import type { PlayState } from "./session.ts";
import { playText } from "./text.ts";

interface TableLayoutProps {
  state: PlayState;
  coaching?: Coaching;
  /** Tells a screen reader where the coaching points. */
  nameCell(cell: number): string;
  tools: ComponentChildren;
  /** Gets the largest square that fits. */
  board: ComponentChildren;
  /** Up to three lines, read aloud when they change. */
  message: ComponentChildren;
  /** Buttons that go with the message, and are not read aloud with it. */
  messageControls?: ComponentChildren;
  pad: ComponentChildren;
  /** The controls are many: they are packed tight on a phone, and stand beside the board on any wide screen. */
  hasKeypad?: boolean;
}

/** The slots of `PlayFrame` that a game fills. */
export function TableLayout(props: TableLayoutProps): VNode {
  const { state, coaching, nameCell, tools, board, message, messageControls, pad, hasKeypad } = props;
  const isWaiting = state.hint === "awaited";
  return (
    <>
      <div class="play-tools">{tools}</div>
      <div class="play-board" aria-busy={isWaiting}>
        <div>{board}</div>
        {state.play.status === "solved" && <Celebration />}
      </div>
      <div class="play-message">
        <p role="status">
          {isWaiting ? (
            playText().awaitingHint
          ) : coaching ? (
            <strong>
              {coaching.words} <span class="spoken">{coaching.cells.map(nameCell).join(". ")}</span>
            </strong>
          ) : (
            message
          )}
        </p>
        {!isWaiting && messageControls}
      </div>
      <div class={hasKeypad ? "play-pad play-keypad" : "play-pad"}>
        {pad}
        {coaching?.onward}
      </div>
    </>
  );
}
