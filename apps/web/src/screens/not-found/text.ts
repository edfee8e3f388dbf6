import { catalogue } from "../../text/catalogue.ts";

export const notFoundText = catalogue({
  en: { title: "Nothing on this horizon", body: "This page does not exist, or its challenge has not opened yet." },
  fr: { title: "Rien à l’horizon", body: "Cette page n’existe pas, ou son défi n’est pas encore ouvert." },
});
