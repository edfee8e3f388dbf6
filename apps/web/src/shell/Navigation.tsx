import "./navigation.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { currentPath } from "../routing/location.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { shellText } from "./text.ts";

type Section = keyof ReturnType<typeof shellText>["sections"];

const FIRST = { today: "sun", races: "flag", leaderboards: "podium", leagues: "people" } as const;
const MORE = { archive: "calendar", events: "star", profile: "person", help: "help" } as const;

const BELONGS_TO: Record<string, Section> = { race: "races", join: "leagues" };

function pathOf(section: string): string {
  return section === "today" ? "/" : `/${section}`;
}

function isCurrent(section: string): boolean {
  const [, first = ""] = currentPath.value.split("/");
  return `/${BELONGS_TO[first] ?? first}` === pathOf(section);
}

function links(sections: Partial<Record<Section, IconName>>): VNode[] {
  return (Object.entries(sections) as [Section, IconName][]).map(([section, icon]) => (
    <a key={section} href={pathOf(section)} aria-current={isCurrent(section) ? "page" : undefined}>
      <Icon name={icon} />
      {shellText().sections[section]}
    </a>
  ));
}

/** One row in the header of a wide screen. On a phone, a bar under the thumb with the rarer places behind More. */
export function Navigation(): VNode {
  const text = shellText();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (!isOpen) return;
    const close = (event: Event): void => {
      const isOnToggle = event.target instanceof Element && event.target.closest(".navigation > button");
      if (event instanceof KeyboardEvent ? event.key === "Escape" : !isOnToggle) setOpen(false);
    };
    addEventListener("click", close);
    addEventListener("keydown", close);
    return () => {
      removeEventListener("click", close);
      removeEventListener("keydown", close);
    };
  }, [isOpen]);
  return (
    <nav class="navigation" aria-label={text.navigation}>
      {links(FIRST)}
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name="more" />
        {text.more}
      </button>
      <div>{links(MORE)}</div>
    </nav>
  );
}
