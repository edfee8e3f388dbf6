import { type Language, language } from "./language.ts";

/**
 * One area's words. English sets the shape, so a key that another language lacks fails the type check.
 * A component that calls the result is drawn again when the language changes.
 */
export function catalogue<Words>(words: { en: Words } & Record<Exclude<Language, "en">, NoInfer<Words>>): () => Words {
  return () => words[language.value];
}
