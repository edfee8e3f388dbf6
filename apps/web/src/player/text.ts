import { catalogue } from "../text/catalogue.ts";

export const playerText = catalogue({
  en: {
    change: "Change your name",
    label: "The name shown on leaderboards",
    save: "Save",
    signIn: "Sign in",
    account: "Your account",
  },
  fr: {
    change: "Changer de nom",
    label: "Le nom affiché dans les classements",
    save: "Enregistrer",
    signIn: "Se connecter",
    account: "Votre compte",
  },
});
