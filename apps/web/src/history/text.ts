import { catalogue } from "../text/catalogue.ts";

export const historyText = catalogue({
  en: {
    game: "Game",
    calendar: "Calendar",
    earlier: "Earlier",
    later: "Later",
    marks: {
      new: "Not played",
      playing: "In progress",
      unsolved: "Given up",
      ranked: "Ranked",
      held: "Awaiting review",
      unranked: "Unranked",
      voided: "Voided",
    },
  },
  fr: {
    game: "Jeu",
    calendar: "Calendrier",
    earlier: "Période précédente",
    later: "Période suivante",
    marks: {
      new: "Pas encore joué",
      playing: "En cours",
      unsolved: "Abandonné",
      ranked: "Classé",
      held: "En attente de validation",
      unranked: "Hors classement",
      voided: "Annulé",
    },
  },
});
