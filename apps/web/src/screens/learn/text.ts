import { catalogue } from "../../text/catalogue.ts";

export const learnText = catalogue({
  en: {
    tutorial: "Tutorial",
    skip: "Skip",
    next: "Next",
    toChallenge: "On to the challenge",
    toPractice: "Play an easy board",
  },
  fr: {
    tutorial: "Tutoriel",
    skip: "Passer",
    next: "Suivant",
    toChallenge: "Passer au défi",
    toPractice: "Jouer une grille facile",
  },
});
