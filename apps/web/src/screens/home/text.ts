import { catalogue } from "../../text/catalogue.ts";

export const homeText = catalogue({
  en: {
    next: "Next challenges in",
    race: "Race",
    raceWhy: "Live, against friends or a rival of your strength.",
    play: "Play",
    resume: "Continue",
    result: "See your result",
    playing: "In progress. Your clock is running.",
    unsolved: "Not this time.",
    solved: (time: string, points: string): string => `Solved in ${time} · ${points}`,
    held: "awaiting review",
  },
  fr: {
    next: "Prochains défis dans",
    race: "Course",
    raceWhy: "En direct, entre amis ou contre un adversaire de votre niveau.",
    play: "Jouer",
    resume: "Continuer",
    result: "Voir votre résultat",
    playing: "En cours. Votre chrono tourne.",
    unsolved: "Ce sera pour une autre fois.",
    solved: (time, points) => `Résolu en ${time} · ${points}`,
    held: "en attente de validation",
  },
});
