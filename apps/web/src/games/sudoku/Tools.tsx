import type { MoveEvent } from "@dawnboard/engine";
import type { SudokuTypes } from "@dawnboard/engine/sudoku";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { commonText } from "../../lib/common-text.ts";
import { useLoad } from "../../lib/tasks.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import type { IconName } from "../../ui/Icon.tsx";
import { Waiting } from "../../ui/Waiting.tsx";
import { isRedoKey, useKeys } from "../table/keys.ts";
import { resuming } from "../table/reuse.ts";
import { HintTool, Tool, UndoTool } from "../table/TableLayout.tsx";
import { hasSums, type PanelProps, type ToolsProps } from "./panel.ts";
import { type History, historyOf, movesToRedo, movesToUndo } from "./redo.ts";
import { toolText } from "./tool-text.ts";

interface PanelToolProps extends ToolsProps {
  icon: IconName;
  title: string;
  fetchPanel(): Promise<{ default(props: PanelProps): VNode }>;
}

function FetchedPanel(props: PanelToolProps & PanelProps): VNode {
  const load = useLoad(props.fetchPanel);
  return load.phase === "ready" ? <load.value.default {...props} /> : <Waiting load={load} />;
}

/** Opens a dialog whose contents are fetched when first wanted. */
function PanelTool(props: PanelToolProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Tool icon={props.icon} isOff={false} onUse={() => setOpen(true)}>
        {props.title}
      </Tool>
      {isOpen && (
        <Dialog title={props.title} onClose={close}>
          <FetchedPanel {...props} onClose={close} />
          <button type="button" class="button" onClick={close}>
            {commonText().close}
          </button>
        </Dialog>
      )}
    </>
  );
}

export function Tools(props: ToolsProps): VNode {
  const { state, hasHints, isPractice, onMove } = props;
  const { board, events, judged } = state;
  const text = toolText();
  const judgedHistory = useMemo(
    () => resuming<MoveEvent<SudokuTypes>, History>((log, from) => historyOf(board, log, from)),
    [board],
  );
  const history = useMemo(
    () => historyOf(board, events.slice(judged), judgedHistory(events.slice(0, judged))),
    [board, events],
  );
  const redone = movesToRedo(history, !isPractice);
  const undo = (): boolean => Array.from({ length: movesToUndo(history) }).every(() => onMove({ type: "undo" }));
  const redo = (): boolean => redone.length > 0 && redone.every((move) => onMove(move));
  useKeys((event) => isRedoKey(event) && redo());
  return (
    <>
      <UndoTool state={state} onMove={undo} />
      <Tool icon="redo" repeats isOff={state.isLocked || redone.length === 0} onUse={redo}>
        {text.redo}
      </Tool>
      {hasHints && <HintTool state={state} onMove={onMove} explains={false} />}
      {hasHints && <HintTool state={state} onMove={onMove} explains />}
      {hasSums(board) && <PanelTool {...props} icon="sum" title={text.sums} fetchPanel={() => import("./Sums.tsx")} />}
      <PanelTool {...props} icon="tools" title={text.tools} fetchPanel={() => import("./Options.tsx")} />
    </>
  );
}
