import { CLOSE_CODES, RACE_LIMITS } from "@dawnboard/protocol";
import type { Bus } from "../../platform/bus.ts";
import { describeFailure } from "../../platform/errors.ts";
import { ApiError } from "../../platform/http/api-error.ts";
import { unauthenticated } from "../../platform/http/credentials.ts";
import { liveTokens } from "../../players/index.ts";
import { outdatedRaces } from "../store/reading.ts";
import { memberOf, seatedIn } from "../store/state.ts";
import type { Connection } from "./connection.ts";
import { LiveRoom, type RoomParts } from "./live-room.ts";

/** Each room's turn comes every 20 s, well inside the 60 s after which proxies drop an idle socket. */
const PULSE_TURNS = 80;
export const PULSE_TURN_MS = 250;
/** While this many turns wait for the database, the next ones only ping. */
const MOST_PULSE_CHECKS = 8;

function turnOf(raceId: string): number {
  return Number.parseInt(raceId.slice(0, 4), 16) % PULSE_TURNS;
}

/** In a lobby, a watcher who has a token may be about to take a free seat. */
function isOvercrowded({ state, connections }: LiveRoom): boolean {
  const open = [...connections].filter((connection) => connection.readyState === connection.OPEN);
  if (open.filter(({ caller }) => !caller).length > RACE_LIMITS.spectators) return true;
  if (!state) return open.length > RACE_LIMITS.spectators + RACE_LIMITS.seats;
  const freeSeats = state.race.startsAt === null ? RACE_LIMITS.seats - seatedIn(state).length : 0;
  const watchers = open.filter(({ caller }) => !memberOf(state, caller?.player.id));
  return watchers.length > RACE_LIMITS.spectators + freeSeats;
}

/** Every socket on this instance, by room. */
export class SocketHub {
  private readonly rooms = new Map<string, LiveRoom>();
  /** Oldest first. */
  private readonly byPlayer = new Map<string, Set<Connection>>();
  private readonly parts: RoomParts;
  private turn = 0;
  private checking = 0;

  constructor(parts: Omit<RoomParts, "onEmpty">, bus: Bus) {
    this.parts = { ...parts, onEmpty: (raceId) => this.forget(raceId) };
    parts.store.changes.subscribe((raceId) => void this.rooms.get(raceId)?.refresh());
    parts.store.progress.subscribe((news) => this.rooms.get(news.raceId)?.hear(news));
    bus.onGap(() => {
      for (const room of this.rooms.values()) void room.refresh();
    });
  }

  get connections(): Connection[] {
    return [...this.rooms.values()].flatMap((room) => [...room.connections]);
  }

  /** Resolves once the socket has been sent the room, or reading it has failed. */
  async admit(raceId: string, connection: Connection): Promise<LiveRoom> {
    const room = this.rooms.get(raceId) ?? new LiveRoom(raceId, this.parts);
    this.rooms.set(raceId, room);
    if (connection.caller) this.countAgainst(connection.caller.player.id, connection);
    // In a room that a crowd is entering, the reading goes on long after this socket has its board.
    const shown = Promise.race([connection.served(), room.add(connection)]);
    const isMember = room.state && memberOf(room.state, connection.caller?.player.id);
    if (!isMember && isOvercrowded(room)) {
      const error = new ApiError("room-full", `The room has ${RACE_LIMITS.spectators} spectators, which is the limit.`);
      connection.dismiss(error, CLOSE_CODES.tooManySpectators);
    }
    await shown;
    return room;
  }

  /** Checks the rooms whose turn it is. All at once would hold up moves. */
  checkNextPulses(): void {
    this.turn = (this.turn + 1) % PULSE_TURNS;
    void this.checkPulses([...this.rooms.values()].filter(({ raceId }) => turnOf(raceId) === this.turn));
  }

  /** Also checks each room against the database, in case an instance died between a commit and its notification. */
  async checkPulses(rooms: LiveRoom[] = [...this.rooms.values()]): Promise<void> {
    for (const room of rooms) for (const connection of room.connections) connection.checkPulse();
    if (this.checking >= MOST_PULSE_CHECKS) return;
    this.checking++;
    await this.checkAgainstDatabase(rooms).finally(() => this.checking--);
  }

  /** Tells every client to reconnect, to whichever instance is there. */
  async stop(): Promise<void> {
    this.parts.dealer.stop();
    await Promise.all([...this.rooms.values()].map((room) => room.stop()));
    for (const connection of this.connections) connection.close(CLOSE_CODES.restarting);
  }

  /** For when the site has closed, or a member has been removed. */
  async dismissOutsiders({ isOpen }: { isOpen: boolean }): Promise<void> {
    for (const connection of this.connections) {
      if (!isOpen && !connection.caller) connection.dismiss(unauthenticated(), CLOSE_CODES.signedOut);
    }
    await this.dismissSignedOut(this.connections);
  }

  private async checkAgainstDatabase(rooms: LiveRoom[]): Promise<void> {
    await this.dismissSignedOut(rooms.flatMap((room) => [...room.connections]));
    for (const room of rooms) room.followClock();
    const copies = rooms.flatMap(({ state }) => (state?.race.finishedAt === null ? state : []));
    try {
      for (const raceId of await outdatedRaces(this.parts.store.db, copies)) await this.rooms.get(raceId)?.refresh();
    } catch (error) {
      this.parts.logger.warn({ cause: describeFailure(error) }, "the rooms could not be checked");
    }
  }

  private async dismissSignedOut(connections: Connection[]): Promise<void> {
    const hashes = connections.flatMap(({ caller }) => caller?.tokenHash ?? []);
    if (hashes.length === 0) return;
    try {
      const live = await liveTokens(this.parts.store.db, hashes);
      for (const connection of connections) {
        if (connection.caller && !live.has(connection.caller.tokenHash))
          connection.dismiss(unauthenticated(), CLOSE_CODES.signedOut);
      }
    } catch (error) {
      this.parts.logger.warn({ cause: describeFailure(error) }, "the sockets' tokens could not be checked");
    }
  }

  /** The oldest goes, not the newest, since sockets that died unnoticed must not lock their player out. */
  private countAgainst(playerId: string, connection: Connection): void {
    const own = (this.byPlayer.get(playerId) ?? new Set()).add(connection);
    this.byPlayer.set(playerId, own);
    connection.once("close", () => {
      if (own.delete(connection) && own.size === 0) this.byPlayer.delete(playerId);
    });
    const [oldest] = own;
    if (!oldest || own.size <= RACE_LIMITS.socketsAPlayer) return;
    own.delete(oldest);
    const message = `A player can have ${RACE_LIMITS.socketsAPlayer} sockets open, and this was the oldest.`;
    oldest.dismiss(new ApiError("too-fast", message), CLOSE_CODES.replaced);
  }

  private forget(raceId: string): void {
    void this.rooms.get(raceId)?.stop();
    this.rooms.delete(raceId);
  }
}
