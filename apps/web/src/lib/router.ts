import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export type Params = Record<string, string>;

export interface ScreenProps {
  params: Params;
}

export type LoadScreen = () => Promise<{ default: FunctionComponent<ScreenProps> }>;

export const currentPath = signal(location.pathname);

export function navigate(path: string, { replace = false }: { replace?: boolean } = {}): void {
  if (replace || path === location.pathname) history.replaceState(null, "", path);
  else history.pushState(null, "", path);
  currentPath.value = location.pathname;
  scrollTo(0, 0);
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const wantsElsewhere = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || wantsElsewhere || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (link.origin !== location.origin || link.pathname.startsWith("/api/")) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
}

/** Makes plain links, and the back and forward buttons, change screen without loading the page again. */
export function followNavigation(): void {
  addEventListener("click", followLink);
  addEventListener("popstate", () => {
    currentPath.value = location.pathname;
  });
}

/** State that lives in the address, so that a link, a reload or going back finds the same view. */
export function useSearchParam(name: string): [string | undefined, (value: string | undefined) => void] {
  const [value, setValue] = useState(() => new URLSearchParams(location.search).get(name) ?? undefined);
  const change = (next: string | undefined): void => {
    const url = new URL(location.href);
    if (next === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, next);
    history.replaceState(null, "", url);
    setValue(next);
  };
  return [value, change];
}

export function Redirect({ to }: { to: string }): null {
  useLayoutEffect(() => navigate(to, { replace: true }), [to]);
  return null;
}
