import type { VNode } from "preact";
import { fetchOwnAttempt } from "../../api/challenges.ts";
import { type OpenPractice, openPractice } from "../../practice/open-practice.ts";
import { Practice } from "../../practice/Practice.tsx";
import { practiceText } from "../../practice/text.ts";
import { Redirect } from "../../routing/Redirect.tsx";
import type { ScreenProps } from "../../routing/routes.ts";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { commonText } from "../../text/common.ts";
import { useLoad } from "../../ui/use-load.ts";

/** Null until the ranked attempt has ended, because practice gives hints for nothing. */
async function openRehearsal(challengeId: string): Promise<OpenPractice | null> {
  const attempt = await fetchOwnAttempt(challengeId);
  if (!attempt || attempt.status === "playing") return null;
  return openPractice(`challenge:${challengeId}`, { game: attempt.game, board: attempt.board });
}

/** A finished challenge's board, played again as practice. */
export default function RehearsalScreen({ params: { id = "" } }: ScreenProps): VNode {
  const load = useLoad(() => openRehearsal(id));
  const exit = `/challenges/${id}`;
  return (
    <LoadedScreen load={load}>
      {(practice) =>
        practice ? (
          <Practice {...practice} subtitle={commonText().practice} exit={exit} onAgain={load.reload}>
            <a class="button button-main button-wide" href={exit}>
              {practiceText().backToResult}
            </a>
          </Practice>
        ) : (
          <Redirect to={exit} />
        )
      }
    </LoadedScreen>
  );
}
