import { catalogue } from "../text/catalogue.ts";

/** The words that the race screens share. */
export const raceText = catalogue({
  en: {
    race: "Race",
    races: "Races",
    quickMatch: "Quick match",
    ratings: "Ratings",
    history: "Your races",
    game: "Game",
    difficulty: "Difficulty",
    timeLimit: "Time limit",
    minutes: (count: number): string => `${count}\u00a0min`,
    rating: (figures: string): string => `Rating ${figures}`,
    gaveUp: "Gave up",
    unfinished: "Unfinished",
  },
  fr: {
    race: "Course",
    races: "Courses",
    quickMatch: "Partie rapide",
    ratings: "Cotes",
    history: "Vos courses",
    game: "Jeu",
    difficulty: "Difficulté",
    timeLimit: "Temps limite",
    minutes: (count) => `${count}\u00a0min`,
    rating: (figures) => `Cote ${figures}`,
    gaveUp: "Abandon",
    unfinished: "Inachevée",
  },
});
