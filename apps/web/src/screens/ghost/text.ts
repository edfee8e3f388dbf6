import { catalogue } from "../../text/catalogue.ts";

export const ghostText = catalogue({
  en: {
    title: "Ghost race",
    recording: "Recording",
    recordingOf: (name: string): string => `Recording of ${name}`,
    explanation: "A ghost is a recording of an earlier game, not a live player. This race is never rated or ranked.",
    start: "Start",
    carryOn: "Carry on",
    progress: "Progress",
    won: "You beat the recording",
    lost: "The recording wins",
    level: "Level with the recording",
    watch: "Watch the recording",
  },
  fr: {
    title: "Course fantôme",
    recording: "Enregistrement",
    recordingOf: (name) => `Enregistrement de ${name}`,
    explanation:
      "Un fantôme est l’enregistrement d’une partie passée, pas un joueur en direct. Cette course ne compte pour aucun classement.",
    start: "Commencer",
    carryOn: "Reprendre",
    progress: "Progression",
    won: "Vous avez battu l’enregistrement",
    lost: "L’enregistrement l’emporte",
    level: "À égalité avec l’enregistrement",
    watch: "Voir l’enregistrement",
  },
});
