import type { ComponentChildren, VNode } from "preact";
import { isUndoKey } from "../../input/keys.ts";
import { commonText } from "../../text/common.ts";
import { Icon } from "../../ui/Icon.tsx";
import { editorText } from "./text.ts";
import type { Verdict } from "./verdict.ts";

interface EditorFrameProps {
  board: VNode;
  /** The game's own controls. */
  children: ComponentChildren;
  verdict: Verdict;
  /** What only the game can say of the verdict. */
  detail: string | undefined;
  canUndo: boolean;
  onUndo(): void;
  onClear(): void;
  /** Returns whether it used the key. */
  onKey?(event: KeyboardEvent): boolean;
}

function detailOf(verdict: Verdict): string {
  const text = editorText();
  if (verdict.kind === "fault") return verdict.fault;
  if (verdict.kind !== "one") return text.advice[verdict.kind];
  return `${commonText().difficulty[verdict.difficulty]} · ${text.grades[verdict.grade] ?? verdict.grade}`;
}

/** What both editors share: the layout, the verdict, undo and clear. */
export function EditorFrame(props: EditorFrameProps): VNode {
  const { board, children, verdict, detail, canUndo, onUndo, onClear, onKey } = props;
  const text = editorText();
  const hear = (event: KeyboardEvent): void => {
    if (isUndoKey(event)) onUndo();
    else if (!onKey?.(event)) return;
    event.preventDefault();
  };
  return (
    <section class="editor" aria-label={text.editor} onKeyDown={hear}>
      <div class="editor-layout">
        <p class="editor-verdict" role="status" data-verdict={verdict.kind}>
          <strong>{text.verdicts[verdict.kind]}</strong> <span>{detail ?? detailOf(verdict)}</span>
        </p>
        <div class="editor-board">{board}</div>
        <div class="editor-controls">
          {children}
          <div class="actions">
            <button type="button" class="button" aria-disabled={!canUndo} onClick={onUndo}>
              <Icon name="undo" />
              {text.undo}
            </button>
            <button type="button" class="button" disabled={verdict.kind === "blank"} onClick={onClear}>
              <Icon name="restart" />
              {text.clear}
            </button>
          </div>
        </div>
      </div>
    </section>
  );
}
