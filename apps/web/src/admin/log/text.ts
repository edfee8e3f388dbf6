import type { AdminAction } from "@dawnboard/protocol";
import { catalogue } from "../../text/catalogue.ts";
import { counted } from "../../text/format.ts";

interface LogText {
  empty: string;
  older: string;
  changes(count: number): string;
  actions: Record<AdminAction, string>;
}

export const logText = catalogue<LogText>({
  en: {
    empty: "No organiser has changed anything yet.",
    older: "Show older entries",
    changes: (count) => counted(count, "change", "changes"),
    actions: {
      seed: "Board seeded",
      reroll: "Board rerolled",
      unseed: "Board removed",
      retitle: "Title or setter changed",
      void: "Challenge voided",
      unvoid: "Challenge counts again",
      "import-schedule": "Spreadsheet applied",
      approve: "Result approved",
      reject: "Result rejected",
      disqualify: "Result disqualified",
      hold: "Result held again",
      ban: "Player banned",
      unban: "Ban lifted",
      rename: "Player renamed",
      "issue-recovery-code": "Recovery code issued",
      "back-up": "Backup made",
    },
  },
  fr: {
    empty: "L’organisation n’a encore rien changé.",
    older: "Voir les entrées plus anciennes",
    changes: (count) => counted(count, "changement", "changements"),
    actions: {
      seed: "Grille programmée",
      reroll: "Nouveau tirage",
      unseed: "Grille supprimée",
      retitle: "Titre ou auteur modifié",
      void: "Défi annulé",
      unvoid: "Défi rétabli",
      "import-schedule": "Planning appliqué",
      approve: "Résultat validé",
      reject: "Résultat refusé",
      disqualify: "Résultat disqualifié",
      hold: "Résultat remis en attente",
      ban: "Joueur banni",
      unban: "Bannissement levé",
      rename: "Joueur renommé",
      "issue-recovery-code": "Code de secours créé",
      "back-up": "Sauvegarde effectuée",
    },
  },
});
