import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { keepInTime } from "./clock/keep-in-time.ts";
import { followReleases } from "./offline/follow-releases.ts";
import { keepForOffline } from "./offline/keep-for-offline.ts";
import { loadSession } from "./player/session.ts";
import { keepUploading } from "./queue/open-queues.ts";
import { followNavigation } from "./routing/location.ts";
import { Router } from "./routing/Router.tsx";
import { onReturn } from "./shell/on-return.ts";
import { language } from "./text/language.ts";

function greet(): void {
  // Only the name in the header is missing until the next try. Each screen reports its own failures.
  loadSession().catch(() => {});
}

effect(() => {
  document.documentElement.lang = language.value;
});
followNavigation();
keepInTime();
keepUploading();
greet();
onReturn(greet);
render(<Router />, document.body);
if (import.meta.env.PROD) {
  followReleases();
  keepForOffline();
}
