import { PAGE_SIZE } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { fetchChallenge } from "../../api/challenges.ts";
import { gameName } from "../../games/registry.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { Standings } from "../../standings/Standings.tsx";
import { standingsText } from "../../standings/text.ts";
import { VoidNote } from "../../standings/VoidNote.tsx";
import { challengeLabel } from "../../text/challenge-label.ts";
import { commonText } from "../../text/common.ts";
import { useLoad } from "../../ui/use-load.ts";

export default function LeaderboardScreen({ params: { id = "" } }: ScreenProps): VNode {
  const title = commonText().leaderboard;
  return (
    <LoadedScreen load={useLoad(() => fetchChallenge(id))}>
      {(challenge) => (
        <Page title={title}>
          <PageHeading eyebrow={`${gameName(challenge.game)} · ${challengeLabel(challenge)}`} title={title} />
          <VoidNote challenge={challenge} />
          <section class="card">
            <Standings challenge={challenge} pageSize={PAGE_SIZE.usual} />
          </section>
          <a class="button button-main" href={`/challenges/${id}`}>
            {standingsText().toChallenge}
          </a>
        </Page>
      )}
    </LoadedScreen>
  );
}
