import "../../player/account.css";
import { REASON_LENGTH, type RecoveryCodeReply, type ReviewedPlayer } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { commonText } from "../../text/common.ts";
import { writeDate } from "../../text/format.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Refusal } from "../Refusal.tsx";
import { adminRequest } from "../request.ts";
import { useAdminAction } from "../use-admin-action.ts";
import { AskDialog } from "./AskDialog.tsx";
import { ResultList } from "./ResultList.tsx";
import { moderationText } from "./text.ts";

type Deed = "rename" | "recoveryCode" | "ban";

export function PlayerRow({ player, onChange }: { player: ReviewedPlayer; onChange(): void }): VNode {
  const text = moderationText();
  const path = `/admin/players/${player.id}`;
  const [deed, setDeed] = useState<Deed | null>(null);
  const [isOpen, setOpen] = useState(false);
  const [code, setCode] = useState<string | null>(null);
  const unbanning = useAdminAction(() => adminRequest("DELETE", `${path}/ban`).then(onChange));
  const joined = writeDate(player.createdAt, { dateStyle: "medium" });
  const questions = {
    rename: {
      about: text.aboutRename,
      field: { label: text.newName, initial: player.name },
      confirm: text.rename,
      act: (name: string) => adminRequest("PATCH", path, { name }).then(onChange),
    },
    recoveryCode: {
      about: text.aboutRecovery,
      confirm: text.issue,
      act: async () => setCode((await adminRequest<RecoveryCodeReply>("POST", `${path}/recovery-code`)).recoveryCode),
    },
    ban: {
      about: text.aboutBan,
      field: { label: text.privateReason, maxLength: REASON_LENGTH },
      confirm: text.ban,
      act: (reason: string) => adminRequest("POST", `${path}/ban`, { reason }).then(onChange),
    },
  };
  const buttonFor = (wanted: Deed): VNode => (
    <button type="button" class="button" onClick={() => setDeed(wanted)}>
      {text[wanted]}
    </button>
  );
  return (
    <li class="review-row">
      <div>
        <p class="review-name">
          <strong dir="auto">{player.name}</strong>
          {player.bannedAt && (
            <span class="review-mark" data-mark="banned">
              {text.standing.banned}
            </span>
          )}
        </p>
        <p class="soft admin-small">{text.joined(joined, player.solves)}</p>
      </div>
      <div class="review-buttons">
        <button type="button" class="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {text.results}
        </button>
        {buttonFor("rename")}
        {buttonFor("recoveryCode")}
        {player.bannedAt ? (
          <button type="button" class="button" aria-disabled={unbanning.isRunning} onClick={unbanning.run}>
            {text.unban}
          </button>
        ) : (
          buttonFor("ban")
        )}
      </div>
      <Refusal error={unbanning.error} />
      {isOpen && (
        <ResultList key={player.bannedAt} path={`${path}/results`} naming="challenge" whenEmpty={text.noResults} />
      )}
      {deed && (
        <AskDialog title={`${text[deed]} · ${player.name}`} {...questions[deed]} onClose={() => setDeed(null)} />
      )}
      {code && !deed && (
        <Dialog title={`${text.recoveryCode} · ${player.name}`} onClose={() => setCode(null)}>
          <p>{text.handOver}</p>
          <p class="secret-code" translate={false}>
            {code}
          </p>
          <button type="button" class="button button-main" onClick={() => setCode(null)}>
            {commonText().close}
          </button>
        </Dialog>
      )}
    </li>
  );
}
