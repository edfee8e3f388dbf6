import { ACCOUNT_LIMITS } from "@dawnboard/protocol";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";

const { min, max } = ACCOUNT_LIMITS.passwordLength;

interface FieldProps {
  label: string;
  value: Signal<string>;
  /** Tells a password manager what to offer, and decides how the field behaves. */
  kind: "username" | "current-password" | "new-password" | "one-time-code";
}

export function Field({ label, value, kind }: FieldProps): VNode {
  const shared = {
    required: true,
    name: kind,
    autocomplete: kind,
    value: value.value,
    onInput: (event: { currentTarget: HTMLInputElement }): void => {
      value.value = event.currentTarget.value;
    },
  };
  if (kind.endsWith("password")) {
    return (
      <label>
        {label}
        <input {...shared} type="password" minLength={kind === "new-password" ? min : undefined} maxLength={max} />
      </label>
    );
  }
  return (
    <label>
      {label}
      <input
        {...shared}
        maxLength={100}
        spellcheck={false}
        autocapitalize={kind === "username" ? "none" : "characters"}
      />
    </label>
  );
}
