import { catalogue } from "../text/catalogue.ts";
import { counted, formatNumber } from "../text/format.ts";

export const standingsText = catalogue({
  en: {
    columns: ["Rank", "Player", "Time", "Score"],
    you: "You",
    empty: "Nobody is ranked yet.",
    players: (total: number): string => counted(total, "player ranked", "players ranked"),
    place: (rank: number, total: number): string => `You rank ${formatNumber(rank)} of ${formatNumber(total)}.`,
    more: "Show more",
    all: "See the whole leaderboard",
    toChallenge: "Go to the challenge",
  },
  fr: {
    columns: ["Rang", "Joueur", "Temps", "Score"],
    you: "Vous",
    empty: "Personne n’est encore classé.",
    players: (total) => counted(total, "joueur classé", "joueurs classés"),
    place: (rank, total) => `Vous êtes au rang ${formatNumber(rank)} sur ${formatNumber(total)}.`,
    more: "Afficher la suite",
    all: "Voir tout le classement",
    toChallenge: "Aller au défi",
  },
});
