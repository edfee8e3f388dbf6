import { type ChallengeReport, REASON_LENGTH, TITLE_LENGTH } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../routing/location.ts";
import { Confirm } from "../Confirm.tsx";
import { adminRequest } from "../request.ts";
import { TextField } from "./TextField.tsx";
import { reportText } from "./text.ts";

type Amendment = "retitle" | "void" | "unvoid" | "remove";

export function Amendments({ report, onChange }: { report: ChallengeReport; onChange(): void }): VNode {
  const text = reportText();
  const path = `/admin/challenges/${report.id}`;
  const [asked, setAsked] = useState<Amendment | null>(null);
  const [title, setTitle] = useState(report.title ?? "");
  const [setter, setSetter] = useState(report.setter ?? "");
  const [reason, setReason] = useState("");
  const acts: Record<Amendment, () => Promise<void>> = {
    retitle: () => adminRequest("PATCH", path, { title: title.trim(), setter: setter.trim() }).then(onChange),
    void: () => adminRequest("POST", `${path}/void`, { reason: reason.trim() }).then(onChange),
    unvoid: () => adminRequest("DELETE", `${path}/void`).then(onChange),
    remove: () => adminRequest("DELETE", path).then(() => navigate("/admin", { replace: true })),
  };
  const offered: Amendment[] = ["retitle", report.voidReason === undefined ? "void" : "unvoid"];
  if (report.kind === "event" && report.starts === 0) offered.push("remove");
  return (
    <>
      <div class="actions">
        {offered.map((amendment) => (
          <button key={amendment} type="button" class="button" onClick={() => setAsked(amendment)}>
            {text[amendment]}
          </button>
        ))}
      </div>
      {asked && (
        <Confirm action={text[asked]} act={acts[asked]} onClose={() => setAsked(null)}>
          {asked === "retitle" ? (
            <>
              <TextField label={text.title} value={title} onInput={setTitle} maxLength={TITLE_LENGTH} />
              <TextField label={text.setter} value={setter} onInput={setSetter} maxLength={TITLE_LENGTH} />
            </>
          ) : (
            <p>{text[`${asked}Warning`]}</p>
          )}
          {asked === "void" && (
            <TextField label={text.reason} value={reason} onInput={setReason} maxLength={REASON_LENGTH} required />
          )}
        </Confirm>
      )}
    </>
  );
}
