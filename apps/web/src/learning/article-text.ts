import { FULL_SCORE, HINT_COST, LOWEST_SCORE, MISTAKE_COST, type Pace } from "@dawnboard/engine";
import { catalogue } from "../text/catalogue.ts";
import { formatNumber } from "../text/format.ts";

export const articleText = catalogue({
  en: {
    rules: "Rules",
    scoring: "Scoring",
    strategies: "Strategies",
    slips: "Common slips",
    tiers: "Difficulties",
    keys: "Keys",
    origin: "Where it comes from",
    costs: (): string =>
      `A solve is worth ${formatNumber(FULL_SCORE)} points, less ${MISTAKE_COST} for each mistake and ${HINT_COST} for each hint, and never under ${LOWEST_SCORE}. Undoing or reloading refunds nothing.`,
    time: ({ par, rate }: Pace, unit: string): string =>
      `You have ${par} free seconds for each ${unit}. After that, each second costs ${formatNumber(rate)} points. Ties go to fewer hints, then to the faster time.`,
    race: (seconds: number): string =>
      `A race has no hints or points: each mistake adds ${seconds} seconds to your time.`,
    week: "Every generated board has one solution and needs no guessing. The daily is easy on Monday, medium on Tuesday and Wednesday, hard from Thursday to Saturday, and expert on Sunday.",
    game: "Game",
    toChallenge: "Back to the challenge",
  },
  fr: {
    rules: "Règles",
    scoring: "Score",
    strategies: "Stratégies",
    slips: "Pièges courants",
    tiers: "Difficultés",
    keys: "Clavier",
    origin: "Origines du jeu",
    costs: () =>
      `Une grille résolue vaut ${formatNumber(FULL_SCORE)} points, moins ${MISTAKE_COST} par erreur et ${HINT_COST} par indice, sans descendre sous ${LOWEST_SCORE}. Annuler ou recharger la page ne rembourse rien.`,
    time: ({ par, rate }, unit) =>
      `Vous disposez de ${par}\u00a0secondes sans pénalité par ${unit}. Ensuite, chaque seconde coûte ${formatNumber(rate)} point. Les ex æquo sont départagés au nombre d’indices, puis au temps.`,
    race: (seconds) =>
      `En course, ni indices ni points\u00a0: chaque erreur ajoute ${seconds}\u00a0secondes à votre temps.`,
    week: "Chaque grille générée a une seule solution et se résout sans deviner. Le défi quotidien est facile le lundi, moyen le mardi et le mercredi, difficile du jeudi au samedi et expert le dimanche.",
    game: "Jeu",
    toChallenge: "Revenir au défi",
  },
});
