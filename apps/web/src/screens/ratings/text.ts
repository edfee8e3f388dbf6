import { catalogue } from "../../text/catalogue.ts";
import { counted } from "../../text/format.ts";

export const ratingsText = catalogue({
  en: {
    columns: ["Rank", "Player", "Rating"],
    caption: "Only quick matches are rated.",
    races: (count: number): string => counted(count, "rated race", "rated races"),
    provisional: "provisional",
    empty: "Nobody is on the board yet. It takes a few quick matches for a rating to settle.",
    play: "Play a quick match",
  },
  fr: {
    columns: ["Rang", "Joueur", "Cote"],
    caption: "Seules les parties rapides comptent.",
    races: (count) => counted(count, "course cotée", "courses cotées"),
    provisional: "cote provisoire",
    empty: "Personne n’est encore classé. Il faut quelques parties rapides pour qu’une cote se stabilise.",
    play: "Jouer une partie rapide",
  },
});
