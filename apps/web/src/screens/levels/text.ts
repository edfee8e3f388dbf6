import { catalogue } from "../../text/catalogue.ts";

export const levelsText = catalogue({
  en: {
    play: (level: number): string => `Play level ${level}`,
    anyLevel: "Any level, by its number",
    open: "Open",
    notALevel: (max: string): string => `A level is a whole number from 1 to ${max}.`,
  },
  fr: {
    play: (level) => `Jouer le niveau ${level}`,
    anyLevel: "N’importe quel niveau, par son numéro",
    open: "Ouvrir",
    notALevel: (max) => `Un niveau est un nombre entier de 1 à ${max}.`,
  },
});
