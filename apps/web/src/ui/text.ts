import { catalogue } from "../text/catalogue.ts";

export const uiText = catalogue({
  en: { loading: "Loading…", offline: "No connection", failed: "That didn’t work", retry: "Try again" },
  fr: { loading: "Chargement…", offline: "Pas de connexion", failed: "Une erreur est survenue", retry: "Réessayer" },
});
