/** The words for a server that is in no state to send a script, which every page therefore carries. */
export const OUTAGES = {
  en: {
    unreachable: "The server can’t be reached. Check your connection.",
    "too-fast": "Too many requests. Wait a moment, then try again.",
    internal: "Something went wrong on our side.",
    "database-away": "The server is taking a short break.",
    busy: "The server is busy: a lot of people are here.",
  },
  fr: {
    unreachable: "Le serveur est injoignable. Vérifiez votre connexion.",
    "too-fast": "Trop de requêtes. Patientez un instant, puis réessayez.",
    internal: "Un problème est survenu de notre côté.",
    "database-away": "Le serveur fait une courte pause.",
    busy: "Le serveur est occupé\u00a0: il y a beaucoup de monde.",
  },
};
