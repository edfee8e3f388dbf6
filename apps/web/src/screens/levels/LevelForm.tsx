import { type GameId, MAX_LEVEL, parseLevel } from "@dawnboard/engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../routing/location.ts";
import { formatNumber } from "../../text/format.ts";
import { levelsText } from "./text.ts";

export function LevelForm({ game }: { game: GameId }): VNode {
  const text = levelsText();
  const [typed, setTyped] = useState("");
  const [isRefused, setRefused] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    const level = parseLevel(typed.replace(/\s/g, ""));
    if (level === null) setRefused(true);
    else navigate(`/practice/${game}/${level}`);
  };
  return (
    <form class="card form" onSubmit={submit}>
      <label>
        {text.anyLevel}
        <input
          inputMode="numeric"
          value={typed}
          aria-invalid={isRefused}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {isRefused && (
        <p class="fault" role="alert">
          {text.notALevel(formatNumber(MAX_LEVEL))}
        </p>
      )}
      <button type="submit" class="button">
        {text.open}
      </button>
    </form>
  );
}
