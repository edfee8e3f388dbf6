import type { AccountReply } from "@dawnboard/protocol";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { renewRecoveryCode, setPassword } from "../../api/accounts.ts";
import { Field } from "../../player/Field.tsx";
import { RecoveryCodeDialog } from "../../player/RecoveryCodeDialog.tsx";
import { secretsText } from "../../player/secrets-text.ts";
import { player } from "../../player/session.ts";
import { playerText } from "../../player/text.ts";
import { AccountDialog } from "./AccountDialog.tsx";
import { accountText } from "./text.ts";

type Task = "add" | "change" | "renew";

interface TaskDialogProps {
  task: Task;
  onDone(recoveryCode: string | null): void;
  onClose(): void;
}

function TaskDialog({ task, onDone, onClose }: TaskDialogProps): VNode {
  const text = accountText();
  const current = useSignal("");
  const next = useSignal("");
  const act = async (): Promise<void> => {
    const reply = await (task === "renew"
      ? renewRecoveryCode(current.value)
      : setPassword({ password: next.value, currentPassword: current.value }));
    onDone(reply.recoveryCode);
  };
  return (
    <AccountDialog title={text.tasks[task]} action={playerText().save} act={act} onClose={onClose}>
      <p>{text.taskNotes[task]}</p>
      {/* For a password manager to file the password under. */}
      <input hidden readOnly autocomplete="username" value={player.value?.name} />
      {task !== "add" && <Field label={text.currentPassword} kind="current-password" value={current} />}
      {task !== "renew" && <Field label={secretsText().newPassword} kind="new-password" value={next} />}
    </AccountDialog>
  );
}

export function PasswordCard({ account, onChange }: { account: AccountReply; onChange(): void }): VNode {
  const text = accountText();
  const [task, setTask] = useState<Task | null>(null);
  const [outcome, setOutcome] = useState<{ recoveryCode: string | null } | null>(null);
  const finish = (recoveryCode: string | null): void => {
    setTask(null);
    setOutcome({ recoveryCode });
    onChange();
  };
  const offered: Task[] = account.hasPassword ? ["change", "renew"] : ["add"];
  return (
    <section class="card">
      <h2>{account.hasPassword ? text.password : text.keep}</h2>
      <p class="soft" role="status">
        {outcome?.recoveryCode === null ? text.changed : account.hasPassword ? text.protected : text.unprotected}
      </p>
      <div class="actions">
        {offered.map((each) => (
          <button
            key={each}
            type="button"
            class={each === "add" ? "button button-main" : "button"}
            onClick={() => setTask(each)}
          >
            {text.tasks[each]}
          </button>
        ))}
      </div>
      {task && <TaskDialog task={task} onDone={finish} onClose={() => setTask(null)} />}
      {outcome?.recoveryCode && <RecoveryCodeDialog code={outcome.recoveryCode} onClose={() => setOutcome(null)} />}
    </section>
  );
}
