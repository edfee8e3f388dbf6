import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchRoom } from "../../api/races.ts";
import { navigate } from "../../routing/location.ts";
import { CodeField } from "../../ui/CodeField.tsx";
import { Fault } from "../../ui/Fault.tsx";
import { useAction } from "../../ui/use-action.ts";
import { racesText } from "./text.ts";

/** A pasted invitation does as well as its code. */
function codeIn(typed: string): string {
  return typed.replace(/.*\/race\//, "").replace(/[^a-z\d]/gi, "") || "-";
}

export function CodeForm(): VNode {
  const text = racesText();
  const [typed, setTyped] = useState("");
  const finding = useAction(async () => navigate(`/race/${(await fetchRoom(codeIn(typed))).room.code}`));
  const isUnknown = finding.fault === "not-found" || finding.fault === "invalid-input";
  const submit = (event: Event): void => {
    event.preventDefault();
    finding.run();
  };
  return (
    <form class="card form" onSubmit={submit}>
      <div class="field-and-button">
        <CodeField label={text.code} value={typed} isInvalid={isUnknown} onInput={setTyped} />
        <button type="submit" class="button" aria-disabled={finding.isRunning}>
          {text.join}
        </button>
      </div>
      {isUnknown ? (
        <p class="fault" role="alert">
          {text.noSuchRoom}
        </p>
      ) : (
        <Fault code={finding.fault} />
      )}
    </form>
  );
}
