import type { VNode } from "preact";

const PATHS = {
  alert: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5V13M12 16.5v.01",
  back: "M14.5 5.5 8 12l6.5 6.5",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  centre: "M4 4h16v16H4zM8.5 12h.5M11.75 12h.5M15 12h.5",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  colour: "M12 3.5C6 10.5 3.5 20 12 20s6-9.5 0-16.5z",
  corner: "M4 4h16v16H4zM7.5 8H8M16 8h.5M7.5 16H8M16 16h.5",
  digit: "M4 4h16v16H4zM10 10l2.5-2v8",
  down: "m7 10 5 5 5-5",
  erase: "M9 5.5h11.5v13H9L3 12zM11.5 9.5l5 5M16.5 9.5l-5 5",
  eye: "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  flag: "M6 21V4c4-2 8 2 13 0v9c-5 2-9-2-13 0",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  hare: "M9.5 11.5C6.5 7 6.5 2.5 8.5 2.5S11.5 7 11.3 11M14.5 11.5c3-4.5 3-9 1-9S12.5 7 12.7 11M12 11a6 5.25 0 1 0 0 10.5A6 5.25 0 0 0 12 11zM9.75 15.5v.01M14.25 15.5v.01M12 18v.01",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.01",
  hint: "M9.5 20.5h5M9 17v-1c0-1.5-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 5-3 6.5v1z",
  more: "M4 7h16M4 12h16M4 17h16",
  next: "M5 12h14M13 6l6 6-6 6",
  offline: "M4 4l16 16M7 8.6A5 5 0 0 0 7.5 18.5H15M11 5.6a6 6 0 0 1 6.5 4.9 4 4 0 0 1 3.3 6",
  pause: "M9 6v12M15 6v12",
  pencil: "M4 20l1-4.5L16 4.5l3.5 3.5-11 11zM13.5 7l3.5 3.5",
  play: "M8 5.5v13L18.5 12z",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1-7 14-7 15 0",
  people:
    "M9 5a3.25 3.25 0 1 0 0 6.5A3.25 3.25 0 0 0 9 5zM3 19.5c.5-6 11.5-6 12 0M15.5 5.2a3.25 3.25 0 0 1 0 6.1M18 15c1.7.8 2.8 2.3 3 4.5",
  podium: "M9 20V6h6v14M3 20v-9h6M15 14h6v6H3",
  redo: "m15 5 4.5 4.5L15 14M19.5 9.5H10a5 5 0 0 0 0 10h3",
  restart: "M19.5 12a7.5 7.5 0 1 1-2.3-5.4L19.5 9M19.5 4v5h-5",
  several: "M4 4h8v16H4zM4 12h16v8h-8M17.5 3.5v5M15 6h5",
  star: "m12 3.5 2.6 5.6 6 .7-4.4 4.2 1.1 6-5.3-3-5.3 3 1.1-6-4.4-4.2 6-.7z",
  steps: "M3 19h5v-5h5V9h5V4h3",
  sum: "M17.5 7.5V5h-11l6 7-6 7h11v-2.5",
  sun: "M3 17h18M7 17a5 5 0 0 1 10 0M12 5.5v3M4.5 9l2 2M19.5 9l-2 2M8.5 20.5h7",
  tools: "M4 8h16M4 16h16M9 5v6M15 13v6",
  undo: "M9 5 4.5 9.5 9 14M4.5 9.5H14a5 5 0 0 1 0 10h-3",
  upload: "M12 19V6M6.5 11 12 5.5l5.5 5.5",
} as const;

export type IconName = keyof typeof PATHS;

const drawn: Partial<Record<IconName, VNode>> = {};

/** Always beside words, or inside something that has a label. */
export function Icon({ name }: { name: IconName }): VNode {
  drawn[name] ??= (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
  return drawn[name];
}

/** The sun, half risen over water. */
export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <path d="M4 17a12 12 0 0 1 24 0z" fill="var(--sun)" />
      <path d="M4.5 21.5h23M11 27h10" stroke="var(--accent)" stroke-width="3" stroke-linecap="round" />
    </svg>
  );
}
