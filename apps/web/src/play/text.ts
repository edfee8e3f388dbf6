import { catalogue } from "../text/catalogue.ts";
import { counted } from "../text/format.ts";

export const playText = catalogue({
  en: {
    leave: "Leave the board",
    clock: "Time",
    undo: "Undo",
    hint: "Hint",
    explain: "Explain",
    hintCost: (cost: number): string => `Costs ${cost} points`,
    hintNeedsNetwork: "A hint needs a connection",
    awaitingHint: "Waiting for your hint…",
    giveUp: { label: "Give up", question: "Give up?" },
    solve: { label: "Solve", question: "Show the solution?" },
    keepPlaying: "Keep playing",
    saved: "Saved",
    sending: "Sending",
    unsent: (count: number): string => `${counted(count, "move", "moves")} not sent yet`,
  },
  fr: {
    leave: "Quitter la grille",
    clock: "Temps",
    undo: "Annuler",
    hint: "Indice",
    explain: "Expliquer",
    hintCost: (cost) => `Coûte ${cost}\u00a0points`,
    hintNeedsNetwork: "Un indice nécessite une connexion",
    awaitingHint: "Votre indice arrive…",
    giveUp: { label: "Abandonner", question: "Abandonner\u00a0?" },
    solve: { label: "Résoudre", question: "Afficher la solution\u00a0?" },
    keepPlaying: "Continuer",
    saved: "Enregistré",
    sending: "Envoi…",
    unsent: (count) => `${counted(count, "coup", "coups")} en attente`,
  },
});
