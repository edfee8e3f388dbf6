import { catalogue } from "../../text/catalogue.ts";

export const quickMatchText = catalogue({
  en: {
    searching: "Looking for a rival",
    widening: "The search widens as you wait. The race starts as soon as someone is found.",
    waited: "Time waited",
    nobodyCame: "Nobody came",
    nobodyCameWhy: "No one else is looking for a race just now.",
    invite: "Invite a friend",
    again: "Search again",
  },
  fr: {
    searching: "Recherche d’un adversaire",
    widening: "La recherche s’élargit peu à peu. La course commence dès qu’un adversaire est trouvé.",
    waited: "Temps d’attente",
    nobodyCame: "Personne n’est venu",
    nobodyCameWhy: "Personne d’autre ne cherche de course pour l’instant.",
    invite: "Inviter un ami",
    again: "Relancer la recherche",
  },
});
