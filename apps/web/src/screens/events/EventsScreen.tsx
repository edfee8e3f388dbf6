import type { Challenge } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { fetchEvents } from "../../api/challenges.ts";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { shellText } from "../../shell/text.ts";
import { isClosed } from "../../standings/phase.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { EventCard } from "./EventCard.tsx";
import { eventsText } from "./text.ts";

function Group({ title, events }: { title: string; events: Challenge[] }): VNode | null {
  if (events.length === 0) return null;
  return (
    <section class="event-group" aria-label={title}>
      <h2>{title}</h2>
      {events.map((event) => (
        <EventCard key={event.id} event={event} />
      ))}
    </section>
  );
}

export default function EventsScreen(): VNode {
  const text = eventsText();
  const title = shellText().sections.events;
  return (
    <LoadedScreen load={useLoad(fetchEvents)}>
      {(events) => (
        <Page title={title}>
          <PageHeading eyebrow={text.eyebrow} title={title} />
          {events.every(isClosed) && (
            <div class="card state">
              <Icon name="star" />
              <p>{text.none}</p>
            </div>
          )}
          <Group title={text.open} events={events.filter((event) => !isClosed(event)).reverse()} />
          <Group title={text.over} events={events.filter(isClosed)} />
        </Page>
      )}
    </LoadedScreen>
  );
}
