import type { Challenge, Replay } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { fetchChallenge } from "../../api/challenges.ts";
import { fetchReplay } from "../../api/replays.ts";
import { serverClock } from "../../clock/server-clock.ts";
import type { GameView } from "../../games/game-view.ts";
import { GAME_COVERS, gameName } from "../../games/registry.ts";
import { LoadedReplay } from "../../replay/LoadedReplay.tsx";
import { ReplayViewer } from "../../replay/ReplayViewer.tsx";
import { replayText } from "../../replay/text.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { Page } from "../../shell/Page.tsx";
import { PageHeading } from "../../shell/PageHeading.tsx";
import { challengeLabel } from "../../text/challenge-label.ts";
import { commonText } from "../../text/common.ts";
import { useLoad } from "../../ui/use-load.ts";

async function open(
  id: string,
  playerId: string,
): Promise<{ challenge: Challenge; game: GameView; replays: [Replay] }> {
  const [challenge, replay] = await Promise.all([fetchChallenge(id), fetchReplay(id, playerId)]);
  return { challenge, game: await GAME_COVERS[replay.game].load(), replays: [replay] };
}

export default function ReplayScreen({ params: { id = "", playerId = "" } }: ScreenProps): VNode {
  const text = replayText();
  const load = useLoad(() => open(id, playerId));
  const exit = { href: `/challenges/${id}/leaderboard`, label: commonText().leaderboard };
  return (
    <LoadedReplay load={load} exit={exit}>
      {({ challenge, game, replays }) => {
        const [{ player, status }] = replays;
        const eyebrow = `${text.replay} · ${gameName(challenge.game)} · ${challengeLabel(challenge)}`;
        return (
          <Page title={`${text.replay} · ${player.name}`}>
            <PageHeading eyebrow={eyebrow} title={player.name} />
            <ReplayViewer game={game} replays={replays} />
            <div class="actions">
              {status === "solved" && serverClock.now() >= Date.parse(challenge.finalAt) && (
                <a class="button" href={`/challenges/${id}/ghost/${playerId}`}>
                  {text.raceGhost}
                </a>
              )}
              <a class="button" href={exit.href}>
                {exit.label}
              </a>
            </div>
          </Page>
        );
      }}
    </LoadedReplay>
  );
}
