import { catalogue } from "../text/catalogue.ts";

export const adminText = catalogue({
  en: {
    console: "Organiser’s console",
    sections: { calendar: "Calendar", schedule: "Spreadsheet", held: "Held results", players: "Players", log: "Log" },
    token: "Admin token",
    tokenHelp: "Whoever set up this server has it. If it is lost, set ADMIN_TOKEN to a new one and restart the server.",
    wrongToken: "That is not the admin token.",
    signIn: "Sign in",
    signOut: "Sign out",
    cancel: "Cancel",
  },
  fr: {
    console: "Console d’organisation",
    sections: { calendar: "Calendrier", schedule: "Planning", held: "En attente", players: "Joueurs", log: "Journal" },
    token: "Jeton d’administration",
    tokenHelp:
      "La personne qui a installé ce serveur le détient. S’il est perdu, donnez une nouvelle valeur à ADMIN_TOKEN et redémarrez le serveur.",
    wrongToken: "Ce n’est pas le jeton d’administration.",
    signIn: "Se connecter",
    signOut: "Se déconnecter",
    cancel: "Annuler",
  },
});
