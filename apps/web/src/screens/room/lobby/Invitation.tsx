import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { QrCode } from "./QrCode.tsx";
import { lobbyText } from "./text.ts";

/** Over plain HTTP there is no clipboard API, but a selection can still be copied the old way. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

export function Invitation({ code, url }: { code: string; url: string }): VNode {
  const text = lobbyText();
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
        <p class="eyebrow">{text.code}</p>
        <p class="room-code" translate={false}>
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
