import { catalogue } from "../../text/catalogue.ts";

export const totalsText = catalogue({
  en: {
    eyebrow: "Daily scores, added up",
    period: "Period",
    periods: { week: "Week", month: "Month", "all-time": "All time" },
    both: "Both games",
    today: (game: string): string => `Today’s ${game}`,
  },
  fr: {
    eyebrow: "Les scores quotidiens, cumulés",
    period: "Période",
    periods: { week: "Semaine", month: "Mois", "all-time": "Depuis le début" },
    both: "Les deux",
    today: (game) => `${game} du jour`,
  },
});
