import type { VNode } from "preact";
import type { Draft, DraftProps } from "./draft.ts";
import { seedText } from "./text.ts";

export function closesTooSoon({ opensAt, closesAt }: Draft): boolean {
  return Date.parse(closesAt) <= Date.parse(opensAt);
}

export function EventTimes({ draft, onChange }: DraftProps): VNode {
  const text = seedText();
  return (
    <>
      {(["opensAt", "closesAt"] as const).map((moment) => (
        <label key={moment}>
          {text[moment]}
          <input
            type="datetime-local"
            required
            max="2999-12-30T00:00"
            value={draft[moment]}
            onInput={(event) => onChange({ [moment]: event.currentTarget.value })}
          />
        </label>
      ))}
      {closesTooSoon(draft) && (
        <p class="fault" role="alert">
          {text.closesTooSoon}
        </p>
      )}
      <p class="soft admin-small">{text.zone(Intl.DateTimeFormat().resolvedOptions().timeZone)}</p>
    </>
  );
}
