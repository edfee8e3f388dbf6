import "./challenge.css";
import type { Challenge } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fetchChallenge, fetchOwnAttempt } from "../../api/challenges.ts";
import type { GameView } from "../../games/game-view.ts";
import { GAME_COVERS } from "../../games/registry.ts";
import type { MoveQueue } from "../../queue/move-queue.ts";
import { queueFor } from "../../queue/open-queues.ts";
import type { ScreenProps } from "../../routing/routes.ts";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { RankedPlay } from "./RankedPlay.tsx";
import { Start } from "./Start.tsx";

interface Opened {
  challenge: Challenge;
  game: GameView;
  queue: MoveQueue | null;
}

/** The game's code comes before the start, so that the clock never runs while it downloads. */
async function open(id: string): Promise<Opened> {
  const [challenge, attempt] = await Promise.all([fetchChallenge(id), fetchOwnAttempt(id)]);
  return { challenge, game: await GAME_COVERS[challenge.game].load(), queue: attempt && queueFor(attempt) };
}

export default function ChallengeScreen({ params: { id = "" } }: ScreenProps): VNode {
  const [started, setStarted] = useState<MoveQueue | null>(null);
  return (
    <LoadedScreen load={useLoad(() => open(id))}>
      {({ challenge, game, queue: found }) => {
        const queue = started ?? found;
        return queue ? (
          <RankedPlay challenge={challenge} game={game} queue={queue} />
        ) : (
          <Start challenge={challenge} game={game} onStart={(attempt) => setStarted(queueFor(attempt))} />
        );
      }}
    </LoadedScreen>
  );
}
