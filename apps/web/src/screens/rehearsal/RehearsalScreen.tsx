import type { VNode } from "preact";
import { fetchChallenge, fetchOwnAttempt } from "../../api/challenges.ts";
import { serverClock } from "../../clock/server-clock.ts";
import { type OpenPractice, openPractice } from "../../practice/open-practice.ts";
import { Practice } from "../../practice/Practice.tsx";
import { practiceText } from "../../practice/text.ts";
import { Redirect } from "../../routing/Redirect.tsx";
import type { ScreenProps } from "../../routing/routes.ts";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { commonText } from "../../text/common.ts";
import { useLoad } from "../../ui/use-load.ts";

/** Null until the ranked attempt has ended, because practice gives hints for nothing. */
async function openRehearsal(challengeId: string): Promise<(OpenPractice & { isUnaided: boolean }) | null> {
  const [challenge, attempt] = await Promise.all([fetchChallenge(challengeId), fetchOwnAttempt(challengeId)]);
  if (!attempt || attempt.status === "playing") return null;
  // Giving up must not be a way to see the solution while others can still be ranked.
  const isUnaided = attempt.status !== "solved" && serverClock.now() < Date.parse(challenge.finalAt);
  const practice = await openPractice(`challenge:${challengeId}`, { game: attempt.game, board: attempt.board });
  return { ...practice, isUnaided };
}

/** A finished challenge's board, played again as practice. */
export default function RehearsalScreen({ params: { id = "" } }: ScreenProps): VNode {
  const load = useLoad(() => openRehearsal(id));
  const exit = `/challenges/${id}`;
  return (
    <LoadedScreen load={load}>
      {(practice) =>
        practice ? (
          <Practice
            {...practice}
            subtitle={commonText().practice}
            exit={exit}
            status={practice.isUnaided && <p>{practiceText().unaided}</p>}
            onAgain={load.reload}
          >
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
