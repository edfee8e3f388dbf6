import { catalogue } from "../text/catalogue.ts";

export const practiceText = catalogue({
  en: {
    level: (level: number): string => `Level ${level}`,
    giveUp: "You will see the solution, and earn no score.",
    again: "Play again",
    next: "Next level",
    levels: "All levels",
    backToResult: "Back to your result",
  },
  fr: {
    level: (level) => `Niveau ${level}`,
    giveUp: "Vous verrez la solution, sans marquer de points.",
    again: "Rejouer",
    next: "Niveau suivant",
    levels: "Tous les niveaux",
    backToResult: "Revenir à votre résultat",
  },
});
