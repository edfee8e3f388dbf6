import { catalogue } from "../../text/catalogue.ts";

export const profileText = catalogue({
  en: {
    welcome: "Welcome",
    nothingYet: "Play a challenge, and your streaks, scores and times will gather here.",
    streak: "Streak",
    bestStreak: "Best streak",
    solved: "Solved",
    meanScore: "Score",
    meanTime: "Time",
    mean: "Average",
    best: "Best",
    history: "History",
    races: "See your races",
  },
  fr: {
    welcome: "Bienvenue",
    nothingYet: "Jouez un défi\u00a0: vos séries, vos scores et vos temps s’afficheront ici.",
    streak: "Série",
    bestStreak: "Meilleure série",
    solved: "Résolus",
    meanScore: "Score",
    meanTime: "Temps",
    mean: "Moyenne",
    best: "Record",
    history: "Historique",
    races: "Voir vos courses",
  },
});
