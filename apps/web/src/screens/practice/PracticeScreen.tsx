import { difficultyOf, type GameId, isLevel, parseLevel } from "@dawnboard/engine";
import type { VNode } from "preact";
import { parseGameId } from "../../games/registry.ts";
import { openPractice } from "../../practice/open-practice.ts";
import { Practice } from "../../practice/Practice.tsx";
import { lastLevels, levelName } from "../../practice/saved-games.ts";
import { practiceText } from "../../practice/text.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { commonText } from "../../text/common.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { NotFoundScreen } from "../not-found/NotFoundScreen.tsx";

function Level({ game, level }: { game: GameId; level: number }): VNode {
  const text = practiceText();
  const load = useLoad(() => {
    lastLevels.write(game, level);
    return openPractice(levelName(game, level), { game, level });
  });
  const subtitle = `${commonText().difficulty[difficultyOf(level)]} · ${text.level(level)}`;
  return (
    <LoadedScreen load={load}>
      {(practice) => (
        <Practice {...practice} subtitle={subtitle} exit={`/practice/${game}`} onAgain={load.reload}>
          {isLevel(level + 1) && (
            <a class="button button-main button-wide" href={`/practice/${game}/${level + 1}`}>
              {text.next}
              <Icon name="next" />
            </a>
          )}
          <a class="button" href={`/practice/${game}`}>
            <Icon name="steps" />
            {text.levels}
          </a>
        </Practice>
      )}
    </LoadedScreen>
  );
}

export default function PracticeScreen({ params }: ScreenProps): VNode {
  const game = parseGameId(params.game);
  const level = parseLevel(params.level ?? "");
  return game && level ? <Level game={game} level={level} /> : <NotFoundScreen />;
}
