import type { VNode } from "preact";
import { Failure } from "../api/failure.ts";
import { LoadedScreen } from "../shell/LoadedScreen.tsx";
import { Page } from "../shell/Page.tsx";
import { errorText } from "../text/errors.ts";
import { Icon } from "../ui/Icon.tsx";
import type { Load } from "../ui/use-load.ts";
import { replayText } from "./text.ts";

interface LoadedReplayProps<Value> {
  load: Load<Value>;
  exit: { href: string; label: string };
  children(value: Value): VNode;
}

/** A `LoadedScreen` for which coming too early is no failure. */
export function LoadedReplay<Value>({ load, exit, children }: LoadedReplayProps<Value>): VNode {
  const isEarly = load.phase === "failed" && load.error instanceof Failure && load.error.code === "not-final";
  if (!isEarly) return <LoadedScreen load={load}>{children}</LoadedScreen>;
  const { notYet } = replayText();
  return (
    <Page title={notYet}>
      <div class="state">
        <Icon name="clock" />
        <h1>{notYet}</h1>
        <p>{errorText()["not-final"]}</p>
        <a class="button" href={exit.href}>
          {exit.label}
        </a>
      </div>
    </Page>
  );
}
