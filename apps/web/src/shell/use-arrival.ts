import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Names the tab, and puts the focus on the new screen as loading a page would, so a screen reader starts there. */
export function useArrival(title: string | undefined): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = title ? `${title} · Dawnboard` : "Dawnboard";
  }, [title]);
  useLayoutEffect(() => main.current?.focus({ preventScroll: true }), []);
  return main;
}
