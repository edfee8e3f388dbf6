import type { VNode } from "preact";
import { currentPath, type LoadScreen, type ScreenProps } from "../lib/router.ts";
import { isOutside, playerChanges } from "../lib/session.ts";
import { useLoad } from "../lib/tasks.ts";
import { LoadedScreen, NotFoundScreen } from "../ui/LoadedScreen.tsx";
import { ShellContext } from "../ui/Page.tsx";
import { loadGate, matchPath, ROUTES } from "./routes.ts";
import { SHELL } from "./Shell.tsx";

const WAYS_IN = /^\/(admin|sign-in|transfer|invite)(\/|$)/;

function LazyScreen({ load, params }: ScreenProps & { load: LoadScreen }): VNode {
  return <LoadedScreen load={useLoad(load)}>{({ default: Screen }) => <Screen params={params} />}</LoadedScreen>;
}

function screenAt(path: string, routes: Record<string, LoadScreen>, key: string): VNode {
  for (const [pattern, load] of Object.entries(routes)) {
    const params = matchPath(pattern, path);
    if (params) return <LazyScreen key={key} load={load} params={params} />;
  }
  return <NotFoundScreen />;
}

/** The console has a token of its own, so it outlasts a change of player. */
function Console({ path }: { path: string }): VNode {
  const load = useLoad(() => import("../admin/routes.ts"));
  return <LoadedScreen load={load}>{({ CONSOLE_ROUTES }) => screenAt(path, CONSOLE_ROUTES, path)}</LoadedScreen>;
}

/** A screen is keyed by its address and its player, so it starts afresh whenever either changes. */
function CurrentScreen(): VNode {
  const path = currentPath.value;
  // A courtesy only: it is the server that keeps a visitor out.
  if (isOutside.value && !WAYS_IN.test(path)) return <LazyScreen key={`gate ${path}`} load={loadGate} params={{}} />;
  return /^\/+admin(\/|$)/.test(path) ? (
    <Console path={path} />
  ) : (
    screenAt(path, ROUTES, `${playerChanges.value} ${path}`)
  );
}

export function Router(): VNode {
  return (
    <ShellContext.Provider value={SHELL}>
      <CurrentScreen />
    </ShellContext.Provider>
  );
}
