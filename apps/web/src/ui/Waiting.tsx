import type { VNode } from "preact";
import { commonText } from "../lib/common-text.ts";
import { Failure } from "../lib/failure.ts";
import { failureWords } from "../lib/failure-words.ts";
import { catalogue } from "../lib/language.ts";
import type { Action, Load } from "../lib/tasks.ts";
import { Icon, Logo } from "./Icon.tsx";

const uiText = catalogue({
  en: {
    loading: "Loading…",
    offline: "No connection",
    failed: "That didn’t work",
    patience: "One moment",
    retry: "Try again",
    later: "Try again in a moment.",
    retrying: "This page keeps trying by itself.",
  },
  fr: {
    loading: "Chargement…",
    offline: "Pas de connexion",
    failed: "Une erreur est survenue",
    patience: "Un instant",
    retry: "Réessayer",
    later: "Réessayez dans un instant.",
    retrying: "Cette page réessaie d’elle-même.",
  },
});

/** What follows the words for a server that is busy or away. */
export function nextStep({ code, asksToWait }: Failure): string {
  if (code !== "busy" && code !== "database-away") return "";
  return ` ${uiText()[asksToWait ? "retrying" : "later"]}`;
}

/** Why a request failed or is waiting, if it is either. */
export function FailureNote({ failure }: { failure: Failure | null }): VNode | null {
  const words = failure && failureWords(failure.code);
  return words ? (
    <p class="failure" data-waiting={failure.asksToWait} role="alert">
      {words + nextStep(failure)}
    </p>
  ) : null;
}

/** What stands in for something that is still loading, or that failed to. */
export function Waiting({ load }: { load: Load<unknown> }): VNode {
  const text = uiText();
  if (load.phase !== "failed") {
    return (
      <div class="state state-loading" role="status">
        <Logo />
        <p>{text.loading}</p>
      </div>
    );
  }
  const failure = load.error instanceof Failure ? load.error : null;
  const code = failure?.code ?? (navigator.onLine ? "internal" : "unreachable");
  // Anything but the API failing is a missing script, which a browser asks for again only with the page.
  const retry = failure || !navigator.onLine ? load.reload : (): void => location.reload();
  const isWaiting = failure?.asksToWait;
  return (
    <div class="state" role="alert">
      <Icon name={isWaiting ? "clock" : code === "unreachable" ? "offline" : "alert"} />
      <h2>{isWaiting ? text.patience : code === "unreachable" ? text.offline : text.failed}</h2>
      <p>{failureWords(code)}</p>
      {failure?.isPassing && <p class="soft">{text.retrying}</p>}
      {!isWaiting && (
        <button type="button" class="button" onClick={retry}>
          {text.retry}
        </button>
      )}
    </div>
  );
}

/** Under a list of `usePages`. */
export function MoreButton({ more, label = commonText().more }: { more: Action | null; label?: string }): VNode | null {
  return (
    more && (
      <>
        <FailureNote failure={more.failure} />
        <button type="button" class="button" aria-disabled={more.isRunning} onClick={more.run}>
          {label}
        </button>
      </>
    )
  );
}
