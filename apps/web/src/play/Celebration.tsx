import "./celebration.css";
import type { VNode } from "preact";

const SPARKS = [...Array(24).keys()];

/** A sunburst over a solved board. It takes no input, and shows nothing where motion is turned off. */
export function Celebration(): VNode {
  return (
    <span class="celebration" aria-hidden="true">
      {SPARKS.map((spark) => (
        <i key={spark} style={{ "--turn": spark / SPARKS.length, "--lap": spark % 3 }} />
      ))}
    </span>
  );
}
