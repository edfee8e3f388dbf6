import type { VNode } from "preact";
import { Failure } from "../api/failure.ts";
import { NotFoundScreen } from "../screens/not-found/NotFoundScreen.tsx";
import type { Load } from "../ui/use-load.ts";
import { Waiting } from "../ui/Waiting.tsx";
import { Page } from "./Page.tsx";

interface LoadedScreenProps<Value> {
  load: Load<Value>;
  children(value: Value): VNode;
}

/** The server calls a mangled id invalid. To someone who followed a link, it is simply not there. */
function isMissing(error: unknown): boolean {
  return error instanceof Failure && (error.code === "not-found" || error.code === "invalid-input");
}

/** Gives a whole screen its loading, offline, error and not-found states. */
export function LoadedScreen<Value>({ load, children }: LoadedScreenProps<Value>): VNode {
  if (load.phase === "ready") return children(load.value);
  if (load.phase === "failed" && isMissing(load.error)) return <NotFoundScreen />;
  return (
    <Page>
      <Waiting load={load} />
    </Page>
  );
}
