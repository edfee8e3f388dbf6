import "./account.css";
import type { VNode } from "preact";
import { Dialog } from "../ui/Dialog.tsx";
import { secretsText } from "./secrets-text.ts";

/** The code's one showing. */
export function RecoveryCodeDialog({ code, onClose }: { code: string; onClose(): void }): VNode {
  const text = secretsText();
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(`${location.origin}/sign-in\n${code}\n`)}`;
  return (
    <Dialog title={text.yourRecoveryCode} onClose={onClose}>
      <p>{text.keepRecoveryCode}</p>
      <p class="secret-code" translate={false}>
        {code}
      </p>
      <div class="actions">
        <a class="button" href={file} download="dawnboard-recovery.txt">
          {text.download}
        </a>
        <button type="button" class="button button-main" onClick={onClose}>
          {text.kept}
        </button>
      </div>
    </Dialog>
  );
}
