import { catalogue } from "../text/catalogue.ts";
import { formatNumber } from "../text/format.ts";

export const placingText = catalogue({
  en: {
    title: "Your place",
    rank: "Rank",
    of: (total: number): string => `of ${formatNumber(total)}`,
    aheadOf: "Ahead of",
    percent: (share: number): string => `${share}%`,
    ofOthers: "of the others",
    streak: "Streak",
    best: (days: number): string => `best ${formatNumber(days)}`,
    you: "You",
    chart: (total: number, lower: number, higher: number): string =>
      `Ranked scores: ${total}. In bands below yours: ${lower}. In bands above: ${higher}.`,
    unranked: "unranked",
    share: "Share",
    send: "Send to…",
    shared: "Text to share",
    copied: "Copied. Paste it anywhere.",
    copyByHand: "Select the text and copy it.",
  },
  fr: {
    title: "Votre place",
    rank: "Rang",
    of: (total) => `sur ${formatNumber(total)}`,
    aheadOf: "Devant",
    percent: (share) => `${share}\u202f%`,
    ofOthers: "des autres",
    streak: "Série",
    best: (days) => `record\u00a0: ${formatNumber(days)}`,
    you: "Vous",
    chart: (total, lower, higher) =>
      `Scores classés\u00a0: ${total}. Dans les tranches sous la vôtre\u00a0: ${lower}. Au-dessus\u00a0: ${higher}.`,
    unranked: "hors classement",
    share: "Partager",
    send: "Envoyer à…",
    shared: "Texte à partager",
    copied: "Copié. Collez-le où vous voulez.",
    copyByHand: "Sélectionnez le texte et copiez-le.",
  },
});
