import type { VNode } from "preact";

export function Sunrise(): VNode {
  return (
    <svg class="sunrise" viewBox="0 0 240 96" aria-hidden="true">
      <svg width="240" height="68" aria-hidden="true">
        <g fill="var(--sun)">
          <circle cx="120" cy="68" r="66" opacity="0.12" />
          <circle cx="120" cy="68" r="51" opacity="0.22" />
          <circle cx="120" cy="68" r="36" />
        </g>
      </svg>
      <path d="M10 68h220" stroke="var(--deep)" stroke-width="1.5" />
      <path d="M88 76h64M100 84h40M112 92h16" stroke="var(--sun-deep)" stroke-width="3" />
      <path d="M42 76h30M168 76h22M66 84h18M156 84h24" stroke="var(--deep)" stroke-width="3" opacity="0.45" />
    </svg>
  );
}
