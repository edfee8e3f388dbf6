import { catalogue } from "../../text/catalogue.ts";

export const archiveText = catalogue({
  en: {
    eyebrow: "Every past daily",
    terms: "Pick a day to play it or see its leaderboard. A past day earns a score, but no rank and no streak.",
  },
  fr: {
    eyebrow: "Tous les défis passés",
    terms: "Choisissez un jour pour y jouer ou voir son classement. Un défi passé donne un score, sans rang ni série.",
  },
});
