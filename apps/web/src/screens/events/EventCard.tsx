import "./events.css";
import type { Challenge } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { gameName } from "../../games/registry.ts";
import { challengeLabel } from "../../text/challenge-label.ts";
import { commonText } from "../../text/common.ts";
import { Icon } from "../../ui/Icon.tsx";
import { closingInWords } from "./closing.ts";
import { eventsText } from "./text.ts";

export function EventCard({ event }: { event: Challenge }): VNode {
  const common = commonText();
  return (
    <div class="card event-card">
      <a href={`/challenges/${event.id}`}>
        <span class="eyebrow">
          {common.event} · {gameName(event.game)} · {common.difficulty[event.difficulty]}
        </span>
        <bdi>{challengeLabel(event)}</bdi>
        <span class="soft">{closingInWords(event)}</span>
        <span class="event-onward">
          {eventsText().enter}
          <Icon name="next" />
        </span>
      </a>
      <a class="button" href={`/challenges/${event.id}/leaderboard`} aria-label={common.leaderboard}>
        <Icon name="podium" />
      </a>
    </div>
  );
}
