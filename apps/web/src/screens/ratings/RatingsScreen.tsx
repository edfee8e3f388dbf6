import type { GameId } from "@dawnboard/engine";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchRatings } from "../../api/races.ts";
import { parseGameId } from "../../games/registry.ts";
import { RankTable } from "../../race/RankTable.tsx";
import { GameChoice } from "../../race/SettingsFields.tsx";
import { raceText } from "../../race/text.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { NotFoundScreen } from "../not-found/NotFoundScreen.tsx";
import { ratingsText } from "./text.ts";

function RatingBoard({ game }: { game: GameId }): VNode {
  const text = ratingsText();
  const load = useLoad(() => fetchRatings(game));
  if (load.phase !== "ready") return <Waiting load={load} />;
  const { entries, me } = load.value;
  const isListed = entries.some(({ player }) => player.id === me?.player.id);
  const rows = (me && !isListed ? [...entries, me] : entries).map(({ rank, player, rating, races }) => ({
    id: player.id,
    rank,
    name: player.name,
    isMine: player.id === me?.player.id,
    details: [text.races(races), rank === null && text.provisional],
    figure: String(rating),
  }));
  return (
    <>
      {rows.length > 0 && <RankTable caption={text.caption} columns={text.columns} rows={rows} />}
      {entries.length === 0 && <p class="soft">{text.empty}</p>}
    </>
  );
}

export default function RatingsScreen({ params }: ScreenProps): VNode {
  const { races, ratings } = raceText();
  const [game, setGame] = useState(parseGameId(params.game));
  if (!game) return <NotFoundScreen />;
  const choose = (chosen: GameId): void => {
    setGame(chosen);
    // Navigating would start the screen afresh, and take the focus off the choice.
    history.replaceState(null, "", `/races/ratings/${chosen}`);
  };
  return (
    <Page title={ratings}>
      <PageHeading eyebrow={races} title={ratings} />
      <GameChoice game={game} onChoose={choose} />
      <section class="card">
        <RatingBoard key={game} game={game} />
      </section>
      <a class="button button-main" href={`/races/quick/${game}`}>
        {ratingsText().play}
      </a>
    </Page>
  );
}
