import "../../history/history.css";
import { GAME_IDS } from "@dawnboard/engine";
import type { VNode } from "preact";
import { gameName, parseGameId } from "../../games/registry.ts";
import { articleText } from "../../learning/article-text.ts";
import { HelpArticle } from "../../learning/HelpArticle.tsx";
import { guidePath } from "../../learning/taught.ts";
import { learningText } from "../../learning/text.ts";
import { navigate } from "../../routing/location.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { useSearchParam } from "../../routing/use-search-param.ts";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { commonText } from "../../text/common.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { NotFoundScreen } from "../not-found/NotFoundScreen.tsx";

export default function HelpScreen({ params }: ScreenProps): VNode {
  const [challengeId] = useSearchParam("challenge");
  const game = parseGameId(params.game ?? GAME_IDS[0]);
  if (!game) return <NotFoundScreen />;
  const text = learningText();
  return (
    <Page title={`${gameName(game)} · ${text.help}`}>
      <PageHeading eyebrow={gameName(game)} title={text.help} />
      {challengeId ? (
        <a class="button" href={`/challenges/${encodeURIComponent(challengeId)}`}>
          <Icon name="back" />
          {articleText().toChallenge}
        </a>
      ) : (
        <div class="filters">
          <Choice
            label={articleText().game}
            options={GAME_IDS}
            chosen={game}
            nameOf={gameName}
            onChoose={(chosen) => navigate(guidePath("help", chosen))}
          />
        </div>
      )}
      <div class="actions">
        <a class="button button-main" href={guidePath("learn", game, challengeId)}>
          {text.tutorial}
        </a>
        <a class="button" href={`/practice/${game}`}>
          {commonText().practice}
        </a>
      </div>
      <HelpArticle game={game} />
    </Page>
  );
}
