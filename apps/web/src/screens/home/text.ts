import { catalogue } from "../../text/catalogue.ts";
import { counted } from "../../text/format.ts";

export const homeText = catalogue({
  en: {
    next: "Next challenges in",
    streak: (days: number): string => `${days}-day streak`,
    play: "Play",
    resume: "Continue",
    result: "Your result",
    playing: "In progress. Your clock is running.",
    unsolved: "Not this time.",
    solved: (time: string, points: string): string => `Solved in ${time} · ${points}`,
    held: "awaiting review",
  },
  fr: {
    next: "Prochains défis dans",
    streak: (days) => `Série de ${counted(days, "jour", "jours")}`,
    play: "Jouer",
    resume: "Continuer",
    result: "Résultat",
    playing: "En cours. Votre chrono tourne.",
    unsolved: "Ce sera pour une autre fois.",
    solved: (time, points) => `Résolu en ${time} · ${points}`,
    held: "en attente de validation",
  },
});
