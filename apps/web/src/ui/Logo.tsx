import type { VNode } from "preact";

/** The sun, half risen over water. */
export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <path d="M4 17a12 12 0 0 1 24 0z" fill="var(--sun)" />
      <path d="M4.5 21.5h23M11 27h10" stroke="var(--accent)" stroke-width="3" stroke-linecap="round" />
    </svg>
  );
}
