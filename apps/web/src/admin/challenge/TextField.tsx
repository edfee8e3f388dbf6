import type { VNode } from "preact";

interface TextFieldProps {
  label: string;
  value: string;
  onInput(value: string): void;
  required?: boolean;
  maxLength?: number;
  placeholder?: string;
  pattern?: string;
  inputMode?: "numeric";
}

export function TextField({ label, onInput, ...input }: TextFieldProps): VNode {
  return (
    <label>
      {label}
      <input {...input} autocomplete="off" onInput={(event) => onInput(event.currentTarget.value)} />
    </label>
  );
}
