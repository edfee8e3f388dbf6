import { catalogue } from "../../text/catalogue.ts";

export const eventsText = catalogue({
  en: {
    eyebrow: "Special challenges",
    open: "Open now",
    over: "Over",
    none: "No event is open. The next one will appear here and on the home screen.",
    enter: "Open the event",
    voided: "Voided",
    closes: (when: string): string => `Ranked until ${when}`,
    closed: (when: string): string => `Closed ${when}`,
  },
  fr: {
    eyebrow: "Défis spéciaux",
    open: "En cours",
    over: "Terminés",
    none: "Aucun événement en cours. Le prochain apparaîtra ici et sur l’accueil.",
    enter: "Ouvrir l’événement",
    voided: "Annulé",
    closes: (when) => `Classé jusqu’au ${when}`,
    closed: (when) => `Clos le ${when}`,
  },
});
