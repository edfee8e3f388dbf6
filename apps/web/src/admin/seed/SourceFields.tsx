import { DIFFICULTIES } from "@dawnboard/engine";
import { SEED_LENGTH } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { commonText } from "../../text/common.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Origin } from "../challenge/Origin.tsx";
import { TextField } from "../challenge/TextField.tsx";
import type { DraftProps } from "./draft.ts";
import { seedText } from "./text.ts";

/** The fields of the chosen way. A hand-made board has its editor instead. */
export function SourceFields({ draft, onChange }: DraftProps): VNode | null {
  const text = seedText();
  switch (draft.way) {
    case "phrase":
      return (
        <>
          <Choice
            label={text.difficulty}
            options={DIFFICULTIES}
            chosen={draft.difficulty}
            nameOf={(difficulty) => commonText().difficulty[difficulty]}
            onChoose={(difficulty) => onChange({ difficulty })}
          />
          <TextField
            label={text.phrase}
            value={draft.phrase}
            onInput={(phrase) => onChange({ phrase })}
            maxLength={SEED_LENGTH}
          />
          {draft.phrase.trim() ? <Origin source="phrase" /> : <p class="soft admin-small">{text.phraseHelp}</p>}
        </>
      );
    case "level":
      return (
        <>
          <TextField
            label={text.level}
            value={draft.level}
            onInput={(level) => onChange({ level })}
            inputMode="numeric"
            pattern="\s*[0-9]+\s*"
            required
          />
          <Origin source="level" />
        </>
      );
    case "import":
      return (
        <label>
          {text.import}
          <textarea
            required
            rows={4}
            spellcheck={false}
            value={draft.import}
            onInput={(event) => onChange({ import: event.currentTarget.value })}
          />
        </label>
      );
    case "board":
      return null;
  }
}
