import { useEffect, useState } from "preact/hooks";
import { digitKeyOf, isShifted, useKeys } from "../../input/keys.ts";
import type { Mode } from "./entry.ts";

interface EntryListeners {
  onDigit(digit: number, mode: Mode): void;
  onErase(): void;
}

const NEXT_MODE: Record<Mode, Mode> = { digit: "centre", centre: "corner", corner: "digit" };

function modeHeldIn(event: KeyboardEvent): Mode | null {
  if (event.ctrlKey || event.metaKey) return "centre";
  return isShifted(event) ? "corner" : null;
}

function useHeldMode(): Mode | null {
  const [held, setHeld] = useState<Mode | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const follow = (event: KeyboardEvent): void => setHeld(modeHeldIn(event));
    addEventListener("keydown", follow, { signal });
    addEventListener("keyup", follow, { signal });
    // A key released in another window is never heard of.
    addEventListener("blur", () => setHeld(null), { signal });
    return () => listening.abort();
  }, []);
  return held;
}

/** The keys that write and erase. Gives the mode, which a held Shift or Ctrl overrides, and the way to choose it. */
export function useEntryKeys({ onDigit, onErase }: EntryListeners): [Mode, (mode: Mode) => void] {
  const [chosen, choose] = useState<Mode>("digit");
  const held = useHeldMode();
  useKeys((event) => {
    const digit = digitKeyOf(event);
    const isOnControl = event.target instanceof Element && event.target.closest("a, button");
    if (digit !== null) {
      // A key held down would write and erase by turns, at a mistake each time.
      if (!event.repeat) onDigit(digit, modeHeldIn(event) ?? chosen);
    } else if (event.ctrlKey || event.metaKey || event.altKey) return false;
    else if (event.key === "Backspace" || event.key === "Delete") onErase();
    else if (event.key.toLowerCase() === "n") choose(chosen === "digit" ? "centre" : "digit");
    else if (event.key === " " && !isOnControl) choose(NEXT_MODE[chosen]);
    else return false;
    return true;
  });
  return [held ?? chosen, choose];
}
