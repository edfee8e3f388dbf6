import "./invitation.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { copyFrom } from "./copy.ts";
import { invitationText } from "./invitation-text.ts";
import { QrCode } from "./QrCode.tsx";

interface InvitationProps {
  /** What stands above the code. */
  label: string;
  code: string;
  url: string;
}

export function Invitation({ label, code, url }: InvitationProps): VNode {
  const text = invitationText();
  const field = useRef<HTMLInputElement>(null);
  const [wasCopied, setCopied] = useState<boolean | null>(null);
  // A wide screen may be a projector, in front of a room full of phones.
  const [showsQr, setShowsQr] = useState(() => matchMedia("(min-width: 56rem)").matches);
  const copy = async (): Promise<void> => setCopied(field.current && (await copyFrom(field.current)));
  // It rejects when the player closes the sheet.
  const share = (): void => void navigator.share({ url }).catch(() => {});
  return (
    <section class="card invitation" aria-label={text.invitation}>
      <div>
        <p class="eyebrow">{label}</p>
        <p class="invitation-code" translate={false}>
          <span aria-hidden="true">{code}</span>
          <span class="spoken">{[...code].join(" ")}</span>
        </p>
      </div>
      {showsQr && <QrCode text={url} label={text.qrLabel} />}
      <input ref={field} readOnly value={url} aria-label={text.link} onFocus={() => field.current?.select()} />
      <div class="actions">
        <button type="button" class="button" onClick={copy}>
          {text.copy}
        </button>
        {"share" in navigator && (
          <button type="button" class="button" onClick={share}>
            {text.share}
          </button>
        )}
        <button type="button" class="button" aria-expanded={showsQr} onClick={() => setShowsQr(!showsQr)}>
          {text.qr}
        </button>
      </div>
      <p class={wasCopied === null ? "spoken" : "small-print"} role="status">
        {wasCopied !== null && (wasCopied ? text.copied : text.copyByHand)}
      </p>
    </section>
  );
}
