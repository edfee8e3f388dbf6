import "./lobby.css";
import type { GameId } from "@dawnboard/engine";
import { RACE_LIMITS, type Room } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { GAME_COVERS } from "../../../games/registry.ts";
import { termsOf } from "../../../race/format.ts";
import type { RoomClient } from "../../../race/room-client.ts";
import { raceText } from "../../../race/text.ts";
import { Fault } from "../../../ui/Fault.tsx";
import { Invitation } from "../../../ui/Invitation.tsx";
import { useLoad } from "../../../ui/use-load.ts";
import { RoomPage } from "../RoomPage.tsx";
import { LobbyActions } from "./LobbyActions.tsx";
import { SeatForm } from "./SeatForm.tsx";
import { Seats } from "./Seats.tsx";
import { lobbyText } from "./text.ts";

/** Loading the game here also means that nobody waits for it at the start. */
function HowToPlay({ game }: { game: GameId }): VNode | null {
  const text = lobbyText();
  const load = useLoad(GAME_COVERS[game].load);
  if (load.phase !== "ready") return null;
  const { rules, Primer } = load.value;
  return (
    <section class="card how-to-play">
      <p class="small-print">{text.terms(rules.racePenaltyMs / 1000)}</p>
      <details>
        <summary>{text.howToPlay}</summary>
        <div>
          <Primer />
        </div>
      </details>
    </section>
  );
}

function outlook({ players, hostId, isQuickMatch }: Room, isHost: boolean): string {
  const text = lobbyText();
  if (isQuickMatch) return text.awaitingRival;
  if (players.length < 2) return text.needsTwo;
  // The host has no ready mark to give: starting says it.
  const guests = players.filter(({ id }) => id !== hostId);
  const count = text.readyCount(guests.filter(({ ready }) => ready).length, guests.length);
  return isHost ? count : `${count}. ${text.awaitingHost}`;
}

function titleOf({ isQuickMatch, hostName }: Room, isHost: boolean): string {
  const text = lobbyText();
  if (isQuickMatch) return text.rivalFound;
  if (isHost) return text.yourRoom;
  return hostName ? text.hostedBy(hostName) : raceText().race;
}

export function Lobby({ client }: { client: RoomClient }): VNode {
  const room = client.room.value;
  const isHost = client.isHost.value;
  const { isQuickMatch, players } = room;
  const isVisitor = !isQuickMatch && !isHost && !client.seat.value;
  return (
    <RoomPage client={client} eyebrow={termsOf(room)} title={titleOf(room, isHost)}>
      <div class={isQuickMatch ? "room-column" : "room-columns"} data-host={isHost}>
        <div class="room-column">
          {isVisitor && <SeatForm client={client} />}
          <section class="card">
            <h2 class="seats-heading">
              {lobbyText().players}
              {!isQuickMatch && <small class="figures">{`${players.length} / ${RACE_LIMITS.seats}`}</small>}
            </h2>
            {!isQuickMatch && !isVisitor && <LobbyActions client={client} />}
            {!isVisitor && <Fault code={client.fault.value} />}
            <p class="small-print" role="status">
              {outlook(room, isHost)}
            </p>
            <Seats client={client} />
          </section>
          <HowToPlay key={room.game} game={room.game} />
        </div>
        {!isQuickMatch && <Invitation label={lobbyText().code} code={room.code} url={client.invitation} />}
      </div>
    </RoomPage>
  );
}
