import type { PlannedChallenge } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { gameName } from "../../games/registry.ts";
import { challengeLabel } from "../../text/challenge-label.ts";
import { formatOpening } from "../challenge/moments.ts";
import { planText } from "./text.ts";

export function Events({ events }: { events: PlannedChallenge[] }): VNode {
  const text = planText();
  return (
    <section class="card plan-events">
      <header>
        <h2>{text.events}</h2>
        <a class="button button-main" href="/admin/events/new">
          {text.newEvent}
        </a>
      </header>
      {events.length === 0 && <p class="soft">{text.noEvents}</p>}
      {events.map((event) => (
        <p key={event.id}>
          <a href={`/admin/challenges/${event.id}`}>{challengeLabel(event)}</a>
          <small class="soft">
            {gameName(event.game)} · {formatOpening(event)} ·{" "}
            {event.voidReason === undefined ? text.starts(event.starts) : text.status.voided}
          </small>
        </p>
      ))}
    </section>
  );
}
