import "./qr-code.css";
import type { VNode } from "preact";
import { useLoad } from "./use-load.ts";
import { Waiting } from "./Waiting.tsx";

/** Scanners need this many blank modules around a code. */
const QUIET_ZONE = 4;

/** Dark on light in either theme, since some cameras read nothing else. */
export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const load = useLoad(async () => (await import("uqr")).encode(text, { ecc: "M", border: QUIET_ZONE }));
  if (load.phase === "failed") return <Waiting load={load} />;
  if (load.phase === "loading") return <div class="qr" />;
  const { size, data } = load.value;
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <path d={squares.join("")} />
    </svg>
  );
}
