import type { DateOrder, ScheduleAction, ScheduleColumn } from "@dawnboard/protocol";
import { catalogue } from "../../text/catalogue.ts";
import { counted } from "../../text/format.ts";

export const scheduleText = catalogue({
  en: {
    title: "Plan from a spreadsheet",
    intro:
      "Give each row a date, a game, and a difficulty, a level or a link. Save it as CSV. You will see every board before anything changes.",
    template: "Download a template",
    choose: "Choose a CSV file",
    checking: "Making the boards…",
    tooLarge: "This file is larger than the limit of 5 MiB.",
    problems: (count: number): string => `${counted(count, "problem", "problems")} to fix`,
    fixFirst: "Nothing has changed. Correct the file, then choose it again.",
    row: (row: number): string => `Row ${row}`,
    columns: {
      date: "date",
      game: "game",
      difficulty: "difficulty",
      level: "level",
      seed: "seed",
      title: "title",
      setter: "setter",
      link: "link",
    } satisfies Record<ScheduleColumn, string>,
    orders: { "day-first": "Day, then month", "month-first": "Month, then day" } satisfies Record<DateOrder, string>,
    ignored: (names: string): string => `Columns that are not used: ${names}.`,
    noSecret: "A board made from a level or a guessable seed can be opened in practice, so it is no secret.",
    actions: {
      add: "New",
      replace: "Replaces the day’s board",
      retitle: "New title or setter",
      skip: "Unchanged",
    } satisfies Record<ScheduleAction, string>,
    apply: (count: number): string => `Apply ${counted(count, "change", "changes")}`,
    nothingNew: "The calendar already matches this file.",
    applied: (count: number): string => `${counted(count, "change", "changes")} applied.`,
    calendar: "See the calendar",
    more: "Show more",
  },
  fr: {
    title: "Planifier avec un tableur",
    intro:
      "Sur chaque ligne, indiquez une date et un jeu, puis une difficulté, un niveau ou un lien. Enregistrez au format CSV. Vous verrez toutes les grilles avant le moindre changement.",
    template: "Télécharger un modèle",
    choose: "Choisir un fichier CSV",
    checking: "Création des grilles…",
    tooLarge: "Ce fichier dépasse la limite de 5\u00a0Mio.",
    problems: (count) => `${counted(count, "erreur", "erreurs")} à corriger`,
    fixFirst: "Rien n’a changé. Corrigez le fichier, puis choisissez-le de nouveau.",
    row: (row) => `Ligne ${row}`,
    columns: {
      date: "date",
      game: "jeu",
      difficulty: "difficulté",
      level: "niveau",
      seed: "phrase",
      title: "titre",
      setter: "auteur",
      link: "lien",
    },
    orders: { "day-first": "Jour, puis mois", "month-first": "Mois, puis jour" },
    ignored: (names) => `Colonnes non utilisées\u00a0: ${names}.`,
    noSecret:
      "Une grille tirée d’un niveau ou d’une phrase facile à deviner peut s’ouvrir à l’entraînement\u00a0: elle n’est pas secrète.",
    actions: {
      add: "Nouveau",
      replace: "Remplace la grille du jour",
      retitle: "Nouveau titre ou auteur",
      skip: "Inchangé",
    },
    apply: (count) => `Appliquer ${counted(count, "changement", "changements")}`,
    nothingNew: "Le calendrier correspond déjà à ce fichier.",
    applied: (count) => `${counted(count, "changement appliqué", "changements appliqués")}.`,
    calendar: "Voir le calendrier",
    more: "Afficher la suite",
  },
});
