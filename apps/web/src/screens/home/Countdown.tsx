import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { serverClock } from "../../clock/server-clock.ts";
import { Ticking } from "../../clock/Ticking.tsx";
import { homeText } from "./text.ts";

const LOOK_EVERY_MS = 2000;

/** Calls `onDue` from `until` on, again and again, until it is given a later time. */
export function Countdown({ until, onDue }: { until: number; onDue(): void }): VNode {
  useEffect(() => {
    const timer = setInterval(() => serverClock.now() >= until && !document.hidden && onDue(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [until, onDue]);
  const { next } = homeText();
  return (
    <p class="countdown soft">
      {next} <Ticking readMs={() => 1000 * Math.ceil((until - serverClock.now()) / 1000)} label={next} />
    </p>
  );
}
