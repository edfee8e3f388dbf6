import type { VNode } from "preact";

interface CodeFieldProps {
  label: string;
  value: string;
  isInvalid?: boolean;
  onInput(typed: string): void;
}

/** For the code of a room or a league. */
export function CodeField({ label, value, isInvalid, onInput }: CodeFieldProps): VNode {
  return (
    <label>
      {label}
      <input
        class="code-field"
        value={value}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        aria-invalid={isInvalid}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
