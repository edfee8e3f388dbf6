import { catalogue } from "../text/catalogue.ts";

/** The ways in, which a daily shows. The lessons and help themselves load on demand. */
export const learningText = catalogue({
  en: { help: "How to play", tutorial: "1-minute tutorial", clockRuns: "The clock keeps running." },
  fr: { help: "Comment jouer", tutorial: "Tutoriel (1\u00a0min)", clockRuns: "Le chrono continue de tourner." },
});
