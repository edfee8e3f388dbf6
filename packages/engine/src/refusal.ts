export const REFUSAL_CODES = [
  "attempt-ended",
  "too-many-moves",
  "hint-not-last",
  "wrong-game",
  "cell-out-of-range",
  "cell-occupied",
  "cell-empty",
  "stone-not-in-hand",
  "digit-out-of-range",
  "cell-fixed",
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Why a move breaks the rules. A value, not an exception: illegal moves are ordinary input. */
export interface Refusal {
  refused: RefusalCode;
  message: string;
}

export function refuse(code: RefusalCode, message: string): Refusal {
  return { refused: code, message };
}

export function isRefusal(outcome: object): outcome is Refusal {
  return "refused" in outcome;
}
