import { catalogue } from "../text/catalogue.ts";
import { counted } from "../text/format.ts";

export const shellText = catalogue({
  en: {
    language: "Language",
    navigation: "Main",
    more: "More",
    sections: {
      today: "Today",
      races: "Races",
      leaderboards: "Leaderboards",
      leagues: "Leagues",
      archive: "Archive",
      events: "Events",
      profile: "Profile",
      help: "Help",
    },
    unsent: (count: number): string =>
      `${counted(count, "move is", "moves are")} waiting on this device for the connection to return.`,
    dropped: "Some of your moves could not be kept.",
    open: "Open the attempt",
  },
  fr: {
    language: "Langue",
    navigation: "Menu principal",
    more: "Plus",
    sections: {
      today: "Aujourd’hui",
      races: "Courses",
      leaderboards: "Classements",
      leagues: "Ligues",
      archive: "Archives",
      events: "Événements",
      profile: "Profil",
      help: "Aide",
    },
    unsent: (count) =>
      `${counted(count, "coup attend", "coups attendent")} sur cet appareil le retour de la connexion.`,
    dropped: "Certains de vos coups n’ont pas pu être conservés.",
    open: "Ouvrir la tentative",
  },
});
