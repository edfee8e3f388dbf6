import { GAME_IDS } from "@dawnboard/engine";
import { RACE_LIMITS } from "@dawnboard/protocol";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { gameName } from "../../games/registry.ts";
import { hostRoom } from "../../race/host-room.ts";
import { GameChoice, SettingsFields, usualSettings } from "../../race/SettingsFields.tsx";
import { raceText } from "../../race/text.ts";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { Fault } from "../../ui/Fault.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useAction } from "../../ui/use-action.ts";
import { CodeForm } from "./CodeForm.tsx";
import { racesText } from "./text.ts";

/** Outlives the screen, so that coming back from a race finds the same choices. */
const chosen = signal(usualSettings(GAME_IDS[0]));

export default function RacesScreen(): VNode {
  const text = racesText();
  const shared = raceText();
  const settings = chosen.value;
  const choose = (next: typeof settings): void => {
    chosen.value = next;
  };
  const creating = useAction(() => hostRoom(settings));
  const submit = (event: Event): void => {
    event.preventDefault();
    creating.run();
  };
  return (
    <Page title={shared.races} isWide>
      <PageHeading eyebrow={text.eyebrow} title={shared.races} />
      <div class="columns">
        <div class="column">
          <CodeForm />
          <GameChoice game={settings.game} onChoose={(game) => choose({ ...settings, game })} />
          <section class="card">
            <div>
              <p class="eyebrow">{gameName(settings.game)}</p>
              <h2>{shared.quickMatch}</h2>
              <p class="small-print">{text.quickWhy}</p>
            </div>
            <a class="button button-main" href={`/races/quick/${settings.game}`}>
              {text.findRival}
            </a>
          </section>
        </div>
        <div class="column">
          <form class="card form" onSubmit={submit}>
            <div>
              <p class="eyebrow">{gameName(settings.game)}</p>
              <h2>{text.friends}</h2>
              <p class="small-print">{text.friendsWhy(RACE_LIMITS.seats)}</p>
            </div>
            <SettingsFields settings={settings} onChange={choose} />
            <Fault code={creating.fault} />
            <button type="submit" class="button button-main" aria-disabled={creating.isRunning}>
              {text.create}
            </button>
          </form>
          <div class="actions">
            <a class="button" href={`/races/ratings/${settings.game}`}>
              <Icon name="podium" />
              {shared.ratings}
            </a>
            <a class="button" href="/races/history">
              <Icon name="clock" />
              {shared.history}
            </a>
          </div>
        </div>
      </div>
    </Page>
  );
}
