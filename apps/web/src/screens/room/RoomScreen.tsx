import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { asFailure } from "../../api/failure.ts";
import { fetchRoom } from "../../api/races.ts";
import { GAME_COVERS } from "../../games/registry.ts";
import { loadSession } from "../../player/session.ts";
import { claimSeatWish, enterRoom } from "../../race/enter-room.ts";
import { RoomClient } from "../../race/room-client.ts";
import { navigate } from "../../routing/location.ts";
import { Redirect } from "../../routing/Redirect.tsx";
import type { ScreenProps } from "../../routing/routes.ts";
import { LoadedScreen } from "../../shell/LoadedScreen.tsx";
import { useLoad } from "../../ui/use-load.ts";
import { Arena } from "./Arena.tsx";
import { Countdown } from "./Countdown.tsx";
import { Dismissed } from "./Dismissed.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { RacePlay } from "./RacePlay.tsx";
import { Results } from "./Results.tsx";

/** Null if there is no such room. */
async function openRoom(code: string): Promise<RoomClient | null> {
  try {
    const [reply] = await Promise.all([fetchRoom(code), loadSession()]);
    return new RoomClient(reply);
  } catch (error) {
    if (["not-found", "invalid-input"].includes(asFailure(error).code)) return null;
    throw error;
  }
}

/** Everything after the lobby, by which time the game can no longer change. */
function Race({ client }: { client: RoomClient }): VNode {
  const load = useLoad(GAME_COVERS[client.room.peek().game].load);
  const phase = client.phase.value;
  const queue = client.queue.value;
  const awaitsBoard = phase === "racing" && !queue && client.seat.value !== undefined;
  // On coming back to a race, a countdown would be a lie.
  if (phase === "countdown" || (awaitsBoard && client.sawCountdown)) return <Countdown client={client} />;
  return (
    <LoadedScreen load={awaitsBoard ? { phase: "loading", reload: load.reload } : load}>
      {(game) => {
        if (queue) return <RacePlay client={client} game={game} queue={queue} />;
        return phase === "finished" ? <Results client={client} game={game} /> : <Arena client={client} />;
      }}
    </LoadedScreen>
  );
}

function LiveRoom({ client }: { client: RoomClient }): VNode {
  const rematchCode = client.rematchCode.value;
  useLayoutEffect(() => {
    if (claimSeatWish(client.room.peek().code)) client.ask("join");
    return client.follow();
  }, [client]);
  useLayoutEffect(() => {
    if (!rematchCode) return;
    // A host who only watched, as a teacher does, goes on watching.
    if (client.isHost.peek() && !client.seat.peek()) navigate(`/race/${rematchCode}`);
    else enterRoom(rematchCode);
  }, [client, rematchCode]);

  const link = client.socket.link.value;
  if (link === "closed") {
    const { isQuickMatch, game } = client.room.peek();
    const fellThrough = isQuickMatch && client.phase.peek() === "lobby" && client.seat.peek();
    return fellThrough ? <Redirect to={`/races/quick/${game}`} /> : <Dismissed why={link} />;
  }
  if (link === "crowded" || link === "replaced")
    return <Dismissed why={link} onRetry={() => client.socket.connect()} />;
  return client.phase.value === "lobby" ? <Lobby client={client} /> : <Race client={client} />;
}

export default function RoomScreen({ params: { code = "" } }: ScreenProps): VNode {
  return (
    <LoadedScreen load={useLoad(() => openRoom(code))}>
      {(client) => (client ? <LiveRoom client={client} /> : <Dismissed why="closed" />)}
    </LoadedScreen>
  );
}
