import "./lobby.css";
import type { GameId } from "@dawnboard/engine";
import { RACE_LIMITS, type Room, type RoomPlayer } from "@dawnboard/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAME_COVERS } from "../../../games/registry.ts";
import { commonText } from "../../../lib/common-text.ts";
import { useLoad } from "../../../lib/tasks.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Invitation } from "../../../ui/Invitation.tsx";
import { FailureNote } from "../../../ui/Waiting.tsx";
import { MatchPlan, MatchTable } from "../matches/MatchTable.tsx";
import { nameOf, pacerText } from "../pacers/text.ts";
import { raceText, termsOf } from "../text.ts";
import { RemoveDialog } from "./HostTools.tsx";
import { canStart, LobbyActions, SeatForm } from "./LobbyActions.tsx";
import { lobbyText } from "./lobby-text.ts";
import { RoomPage } from "./RoomPage.tsx";
import type { RoomClient } from "./room-client.ts";
import { roomText } from "./text.ts";

function Seats({ client }: { client: RoomClient }): VNode {
  const text = lobbyText();
  const { players, hostId } = client.room.value;
  const [unwanted, setUnwanted] = useState<RoomPlayer | null>(null);
  if (players.length === 0) return <p class="soft">{text.nobody}</p>;
  return (
    <>
      <ul class="seats" aria-label={text.players}>
        {players.map((seat) => {
          const isMine = seat.id === client.seat.value?.id;
          const name = nameOf(seat);
          const mark = seat.pacer ? "hare" : seat.connected ? "check" : "offline";
          const notes = [
            isMine && commonText().you,
            seat.id === hostId && text.host,
            seat.wins > 0 && roomText().wins(seat.wins),
            seat.pacer ? pacerText().computer : seat.ready && text.isReady,
            !seat.connected && roomText().offline,
          ];
          return (
            <li key={seat.id} data-ready={seat.ready && !seat.pacer}>
              <span class="seat-mark">{(seat.ready || !seat.connected) && <Icon name={mark} />}</span>
              <div>
                <bdi>{name}</bdi> <small>{notes.filter(Boolean).join(" · ")}</small>
              </div>
              {client.isHost.value && !isMine && (
                <button
                  type="button"
                  class="button button-quiet"
                  title={text.remove(name)}
                  aria-label={text.remove(name)}
                  onClick={() => setUnwanted(seat)}
                >
                  ×
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {unwanted && <RemoveDialog client={client} racer={unwanted} onClose={() => setUnwanted(null)} />}
    </>
  );
}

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
  const guests = players.filter(({ id, pacer }) => id !== hostId && !pacer);
  if (guests.length === 0) return canStart(players) ? text.awaitingHost : text.needsPerson;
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
  const { isQuickMatch, match } = room;
  const people = room.players.filter(({ pacer }) => !pacer);
  const isVisitor = !isQuickMatch && !isHost && !client.seat.value;
  return (
    <RoomPage client={client} eyebrow={termsOf(room)} title={titleOf(room, isHost)}>
      <div class={isQuickMatch ? "room-column" : "room-columns"} data-host={isHost}>
        <div class="room-column">
          {isVisitor && !client.isRemoved.value && <SeatForm client={client} />}
          <section class="card">
            <h2 class="seats-heading">
              {lobbyText().players}
              {!isQuickMatch && (
                <small class="figures">{`${people.length} / ${RACE_LIMITS.seats - room.players.length + people.length}`}</small>
              )}
            </h2>
            {!isVisitor && <FailureNote failure={client.failure.value} />}
            {!isQuickMatch && !isVisitor && <LobbyActions client={client} />}
            <p class="small-print" role="status">
              {outlook(room, isHost)}
            </p>
            <Seats client={client} />
          </section>
          {match && match.round > 1 && <MatchTable code={room.code} match={match} />}
          {match && <MatchPlan match={match} />}
          <HowToPlay key={room.game} game={room.game} />
        </div>
        {!isQuickMatch && <Invitation label={lobbyText().code} code={room.code} url={client.invitation} />}
      </div>
    </RoomPage>
  );
}
