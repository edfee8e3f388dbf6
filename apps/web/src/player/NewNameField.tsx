import type { VNode } from "preact";
import { player } from "./session.ts";

interface NewNameFieldProps {
  label: string;
  value: string;
  isInvalid: boolean;
  onInput(name: string): void;
}

/** A name that may be chosen on the way in. Left empty, it shows the one that the player keeps. */
export function NewNameField({ label, value, isInvalid, onInput }: NewNameFieldProps): VNode {
  return (
    <label>
      {label}
      <input
        value={value}
        placeholder={player.value?.name}
        autocomplete="nickname"
        aria-invalid={isInvalid}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
