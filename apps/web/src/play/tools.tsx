import { HINT_COST, type HintMove, type UndoMove } from "@dawnboard/engine";
import type { ComponentChildren, VNode } from "preact";
import { isUndoKey, useKeys } from "../input/keys.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import type { PlayState } from "./session.ts";
import { playText } from "./text.ts";

interface ToolProps {
  icon: IconName;
  isOff: boolean;
  title?: string;
  onUse(): void;
  children: ComponentChildren;
}

interface SharedToolProps {
  state: PlayState;
  onMove(move: UndoMove | HintMove): boolean;
}

/** Never `disabled`, which would drop the keyboard's focus on the last undo. */
export function Tool({ icon, isOff, title, onUse, children }: ToolProps): VNode {
  return (
    <button type="button" class="button" title={title} aria-disabled={isOff} onClick={() => isOff || onUse()}>
      <Icon name={icon} />
      {children}
    </button>
  );
}

/** Brings Ctrl+Z with it. */
export function UndoTool({ state, onMove }: SharedToolProps): VNode {
  const isOff = state.isLocked || state.play.undoStack === null;
  useKeys((event) => isUndoKey(event) && !isOff && onMove({ type: "undo" }));
  return (
    <Tool icon="undo" isOff={isOff} onUse={() => onMove({ type: "undo" })}>
      {playText().undo}
    </Tool>
  );
}

/** `explains` asks for the digit that can be deduced next, with its reason, in a game that tells the two apart. */
export function HintTool({ state, onMove, explains }: SharedToolProps & { explains?: boolean }): VNode {
  const text = playText();
  const isOutOfReach = state.hint === "out-of-reach";
  return (
    <Tool
      icon={isOutOfReach ? "offline" : explains ? "help" : "hint"}
      title={isOutOfReach ? text.hintNeedsNetwork : text.hintCost(HINT_COST)}
      isOff={state.isLocked || isOutOfReach}
      onUse={() => onMove(explains ? { type: "hint", explain: true } : { type: "hint" })}
    >
      {explains ? text.explain : text.hint}
    </Tool>
  );
}
