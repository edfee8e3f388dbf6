import { catalogue } from "../../text/catalogue.ts";
import { counted } from "../../text/format.ts";

export const historyText = catalogue({
  en: {
    columns: ["Place", "Race", "Time"],
    caption: "The latest first",
    against: (rival: string, others: number): string =>
      others > 0 ? `Against ${rival} and ${counted(others, "other", "others")}` : `Against ${rival}`,
    empty: "You have not finished a race yet.",
    race: "Start a race",
  },
  fr: {
    columns: ["Place", "Course", "Temps"],
    caption: "Les plus récentes d’abord",
    against: (rival, others) =>
      others > 0 ? `Contre ${rival} et ${counted(others, "autre", "autres")}` : `Contre ${rival}`,
    empty: "Vous n’avez encore terminé aucune course.",
    race: "Lancer une course",
  },
});
