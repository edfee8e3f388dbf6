import type { VNode } from "preact";
import { commonText } from "../../text/common.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Fault } from "../../ui/Fault.tsx";
import { useAction } from "../../ui/use-action.ts";

export interface Question {
  title: string;
  warning: string;
  action: string;
  act(): Promise<unknown>;
}

/** Stays open until the server has agreed, so that a refusal is shown where the question was. */
export function Ask({ question, onClose }: { question: Question; onClose(): void }): VNode {
  const acting = useAction(() => question.act().then(onClose));
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p>{question.warning}</p>
      <Fault code={acting.fault} />
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          {commonText().cancel}
        </button>
        <button type="button" class="button button-main" aria-disabled={acting.isRunning} onClick={acting.run}>
          {question.action}
        </button>
      </div>
    </Dialog>
  );
}
