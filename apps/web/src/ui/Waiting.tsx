import "./states.css";
import type { VNode } from "preact";
import { Failure } from "../api/failure.ts";
import { errorText } from "../text/errors.ts";
import { Icon } from "./Icon.tsx";
import { Logo } from "./Logo.tsx";
import { uiText } from "./text.ts";
import type { Load } from "./use-load.ts";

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
  return (
    <div class="state" role="alert">
      <Icon name={code === "unreachable" ? "offline" : "alert"} />
      <h2>{code === "unreachable" ? text.offline : text.failed}</h2>
      <p>{errorText()[code]}</p>
      <button type="button" class="button" onClick={retry}>
        {text.retry}
      </button>
    </div>
  );
}
