import "./celebration.css";
import { HINT_COST, type HintMove, type UndoMove } from "@dawnboard/engine";
import type { ComponentChildren, VNode } from "preact";
import { catalogue } from "../../lib/language.ts";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import type { Coaching, PlayState } from "./game-view.ts";
import { isUndoKey, useKeys } from "./keys.ts";

const tableText = catalogue({
  en: {
    undo: "Undo",
    hint: "Hint",
    explain: "Explain",
    answer: "Answer",
    hintCost: (cost: number): string => `Costs ${cost} points`,
    hintNeedsNetwork: "A hint needs a connection",
    awaitingHint: "Waiting for your hint…",
  },
  fr: {
    undo: "Annuler",
    hint: "Indice",
    explain: "Expliquer",
    answer: "Réponse",
    hintCost: (cost) => `Coûte ${cost}\u00a0points`,
    hintNeedsNetwork: "Un indice nécessite une connexion",
    awaitingHint: "Votre indice arrive…",
  },
});

const SPARKS = [...Array(24).keys()];

/** A sunburst over a solved board. It takes no input, and shows nothing where motion is turned off. */
function Celebration(): VNode {
  return (
    <span class="celebration" aria-hidden="true">
      {SPARKS.map((spark) => (
        <i key={spark} style={{ "--turn": spark / SPARKS.length, "--lap": spark % 3 }} />
      ))}
    </span>
  );
}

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
  /** As the game's view says. */
  hasKeypad?: boolean;
}

/** The slots of `PlayFrame` that a game fills. */
export function TableLayout(props: TableLayoutProps): VNode {
  const { state, coaching, nameCell, tools, board, message, messageControls, pad, hasKeypad } = props;
  const isWaiting = state.hint === "awaited";
  const isSolved = state.play.status === "solved";
  const toolbar = <div class="play-tools">{tools}</div>;
  return (
    <>
      {!hasKeypad && toolbar}
      <div class="play-board" aria-busy={isWaiting} data-solved={isSolved}>
        <div>{board}</div>
        {isSolved && <Celebration />}
      </div>
      <div class="play-message">
        <p role="status">
          {isWaiting ? (
            tableText().awaitingHint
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
      {hasKeypad && toolbar}
      <div class="play-pad" data-onward={Boolean(coaching?.onward)}>
        {pad}
        {coaching?.onward}
      </div>
    </>
  );
}

interface ToolProps {
  icon: IconName;
  isOff: boolean;
  title?: string;
  /** Every press counts, however fast. */
  repeats?: true;
  onUse(): void;
  children: ComponentChildren;
}

interface SharedToolProps {
  state: PlayState;
  onMove(move: UndoMove | HintMove): boolean;
}

/** Never `disabled`, which would drop the keyboard's focus on the last undo. */
export function Tool({ icon, isOff, title, repeats, onUse, children }: ToolProps): VNode {
  return (
    <button
      type="button"
      class="button"
      title={title}
      aria-disabled={isOff}
      data-repeats={repeats}
      onClick={() => isOff || onUse()}
    >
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
    <Tool icon="undo" repeats isOff={isOff} onUse={() => onMove({ type: "undo" })}>
      {tableText().undo}
    </Tool>
  );
}

interface HintToolProps extends SharedToolProps {
  /** In a game that tells the two apart, whether it asks for the next deduction with its reason, or for any answer. */
  explains?: boolean;
}

/** The one that explains turns to the answer, at no further cost, while that is held back. */
export function HintTool({ state, onMove, explains }: HintToolProps): VNode {
  const text = tableText();
  const isHeld = state.hint === "held";
  if (isHeld && explains !== false) {
    return (
      <Tool icon="eye" isOff={false} onUse={() => onMove({ type: "hint" })}>
        {text.answer}
      </Tool>
    );
  }
  const isOutOfReach = state.hint === "out-of-reach";
  return (
    <Tool
      icon={isOutOfReach ? "offline" : explains ? "help" : "hint"}
      title={isOutOfReach ? text.hintNeedsNetwork : text.hintCost(HINT_COST)}
      isOff={state.isLocked || isOutOfReach || isHeld}
      onUse={() => onMove(explains ? { type: "hint", explain: true } : { type: "hint" })}
    >
      {explains ? text.explain : text.hint}
    </Tool>
  );
}
