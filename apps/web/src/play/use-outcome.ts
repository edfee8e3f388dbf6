import { useEffect, useState } from "preact/hooks";
import type { PlaySession } from "./session.ts";

const LINGER_MS = 1400;

/** Whether it is time to leave the board for the result. A board just solved first gets a moment to settle. */
export function useOutcome(session: PlaySession): boolean {
  const { status } = session.state.value.play;
  const isSolved = status === "solved";
  const [hasSettled, setSettled] = useState(isSolved);
  useEffect(() => {
    const wait = isSolved && !matchMedia("(prefers-reduced-motion: reduce)").matches ? LINGER_MS : 0;
    const timer = setTimeout(() => setSettled(isSolved), wait);
    return () => clearTimeout(timer);
  }, [isSolved]);
  return isSolved ? hasSettled : status !== "playing";
}
