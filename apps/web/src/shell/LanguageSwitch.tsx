import type { VNode } from "preact";
import { chooseLanguage, LANGUAGE_NAMES, type Language, language } from "../text/language.ts";
import { shellText } from "./text.ts";

export function LanguageSwitch(): VNode {
  return (
    <fieldset class="languages" aria-label={shellText().language}>
      {(Object.keys(LANGUAGE_NAMES) as Language[]).map((tag) => (
        <button
          key={tag}
          type="button"
          class="button button-quiet"
          lang={tag}
          aria-pressed={language.value === tag}
          onClick={() => chooseLanguage(tag)}
        >
          {LANGUAGE_NAMES[tag]}
        </button>
      ))}
    </fieldset>
  );
}
