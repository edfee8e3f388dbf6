import { catalogue } from "../../text/catalogue.ts";

export const racesText = catalogue({
  en: {
    eyebrow: "Same board, same moment",
    quickWhy: "One rival of about your strength, on a medium board. It counts for your rating.",
    findRival: "Find a rival",
    friends: "Race your friends",
    friendsWhy: (seats: number): string => `Share a link or a code with up to ${seats} players.`,
    create: "Create a room",
    code: "Have a room’s code?",
    join: "Join",
    noSuchRoom: "No room has that code. Check it with your host.",
  },
  fr: {
    eyebrow: "Même grille, même instant",
    quickWhy: "Un adversaire de votre niveau, sur une grille moyenne. Votre cote est en jeu.",
    findRival: "Trouver un adversaire",
    friends: "Défiez vos amis",
    friendsWhy: (seats) => `Partagez un lien ou un code, jusqu’à ${seats} joueurs.`,
    create: "Créer un salon",
    code: "Vous avez un code\u00a0?",
    join: "Rejoindre",
    noSuchRoom: "Aucun salon ne correspond à ce code. Vérifiez-le auprès de votre hôte.",
  },
});
