import "../../ui/states.css";
import type { GameId } from "@dawnboard/engine";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../../api/failure.ts";
import { Ticking } from "../../clock/Ticking.tsx";
import { gameName, parseGameId } from "../../games/registry.ts";
import { hostRoom } from "../../race/host-room.ts";
import { usualSettings } from "../../race/SettingsFields.tsx";
import { raceText } from "../../race/text.ts";
import { navigate } from "../../routing/location.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { commonText } from "../../text/common.ts";
import { Fault } from "../../ui/Fault.tsx";
import { Logo } from "../../ui/Logo.tsx";
import { useAction } from "../../ui/use-action.ts";
import { NotFoundScreen } from "../not-found/NotFoundScreen.tsx";
import { seek } from "./seek.ts";
import { quickMatchText } from "./text.ts";

function eyebrowFor(game: GameId): string {
  return `${raceText().quickMatch} · ${gameName(game)}`;
}

function Searching({ game, onNobody }: { game: GameId; onNobody(): void }): VNode {
  const text = quickMatchText();
  const [since] = useState(() => performance.now());
  const [trouble, onTrouble] = useState<Failure | null>(null);
  useEffect(() => {
    // Replaced, so that going back from the race does not start another search.
    const onEnd = (code: string | null): void => (code ? navigate(`/race/${code}`, { replace: true }) : onNobody());
    return seek(game, { onTrouble, onEnd });
  }, [game]);
  return (
    <Page title={text.searching}>
      <PageHeading eyebrow={eyebrowFor(game)} title={text.searching} />
      <section class="card state state-searching">
        <Logo />
        <h2>
          <Ticking readMs={() => performance.now() - since} label={text.waited} />
        </h2>
        {trouble ? <Fault code={trouble.code} /> : <p>{text.widening}</p>}
        <a class="button" href="/races">
          {commonText().cancel}
        </a>
      </section>
    </Page>
  );
}

function NobodyCame({ game, onAgain }: { game: GameId; onAgain(): void }): VNode {
  const text = quickMatchText();
  const inviting = useAction(() => hostRoom(usualSettings(game), { replace: true }));
  return (
    <Page title={text.nobodyCame}>
      <PageHeading eyebrow={eyebrowFor(game)} title={text.nobodyCame} />
      <section class="card">
        <p class="soft">{text.nobodyCameWhy}</p>
        <Fault code={inviting.fault} />
        <div class="actions">
          <button
            type="button"
            class="button button-main button-wide"
            aria-disabled={inviting.isRunning}
            onClick={inviting.run}
          >
            {text.invite}
          </button>
          <a class="button" href={`/practice/${game}`}>
            {commonText().practice}
          </a>
          <button type="button" class="button" onClick={onAgain}>
            {text.again}
          </button>
        </div>
      </section>
    </Page>
  );
}

export default function QuickMatchScreen({ params }: ScreenProps): VNode {
  const game = parseGameId(params.game);
  const [isSearching, setSearching] = useState(true);
  if (!game) return <NotFoundScreen />;
  if (isSearching) return <Searching game={game} onNobody={() => setSearching(false)} />;
  return <NobodyCame game={game} onAgain={() => setSearching(true)} />;
}
