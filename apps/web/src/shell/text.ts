import { catalogue } from "../text/catalogue.ts";
import { counted } from "../text/format.ts";

export const shellText = catalogue({
  en: {
    language: "Language",
    unsent: (count: number): string =>
      `${counted(count, "move is", "moves are")} waiting on this device for the connection to return.`,
    dropped: "Some of your moves could not be kept.",
    open: "Open the attempt",
  },
  fr: {
    language: "Langue",
    unsent: (count) =>
      `${counted(count, "coup attend", "coups attendent")} sur cet appareil le retour de la connexion.`,
    dropped: "Certains de vos coups n’ont pas pu être conservés.",
    open: "Ouvrir la tentative",
  },
});
