import "./levels.css";
import { DIFFICULTIES, type GameId } from "@dawnboard/engine";
import type { VNode } from "preact";
import { gameName, parseGameId } from "../../games/registry.ts";
import { guidePath } from "../../learning/taught.ts";
import { learningText } from "../../learning/text.ts";
import { bestScores, lastLevels, levelName } from "../../practice/saved-games.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { commonText } from "../../text/common.ts";
import { Icon } from "../../ui/Icon.tsx";
import { NotFoundScreen } from "../not-found/NotFoundScreen.tsx";
import { LevelForm } from "./LevelForm.tsx";
import { Tier } from "./Tier.tsx";
import { levelsText } from "./text.ts";

function suggestedLevel(game: GameId): number {
  const last = lastLevels.read(game) ?? 1;
  const isSolved = bestScores.read(levelName(game, last)) !== null;
  return isSolved && Number.isSafeInteger(last + 1) ? last + 1 : last;
}

export default function LevelsScreen({ params }: ScreenProps): VNode {
  const game = parseGameId(params.game);
  if (!game) return <NotFoundScreen />;
  const level = suggestedLevel(game);
  return (
    <Page title={`${gameName(game)} · ${commonText().practice}`}>
      <PageHeading eyebrow={gameName(game)} title={commonText().practice} />
      <a class="button button-main" href={`/practice/${game}/${level}`}>
        {levelsText().play(level)}
        <Icon name="next" />
      </a>
      <a class="button" href={guidePath("help", game)}>
        <Icon name="help" />
        {learningText().help}
      </a>
      {DIFFICULTIES.map((difficulty) => (
        <Tier key={difficulty} game={game} difficulty={difficulty} />
      ))}
      <LevelForm game={game} />
    </Page>
  );
}
