import { catalogue } from "../text/catalogue.ts";

export const invitationText = catalogue({
  en: {
    invitation: "Invitation",
    link: "Invitation link",
    copy: "Copy link",
    copied: "Link copied",
    copyByHand: "The link is selected. Copy it from there.",
    share: "Share",
    qr: "QR code",
    qrLabel: "The invitation as a QR code",
  },
  fr: {
    invitation: "Invitation",
    link: "Lien d’invitation",
    copy: "Copier le lien",
    copied: "Lien copié",
    copyByHand: "Le lien est sélectionné\u00a0: il ne reste qu’à le copier.",
    share: "Partager",
    qr: "Code QR",
    qrLabel: "L’invitation sous forme de code QR",
  },
});
