import { GAME_IDS, type PacerSkill } from "@dawnboard/engine";
import { type MatchRound, RACE_LIMITS, type RaceSettings } from "@dawnboard/protocol";
import type { Db } from "../../platform/db/db.ts";
import { ApiError, busy } from "../../platform/http/api-error.ts";
import { unauthenticated } from "../../platform/http/credentials.ts";
import { seatPacer } from "../pacers/pacers.ts";
import { deletePacer } from "../pacers/queries.ts";
import { firstRoundOf, hasNextRound, replanned } from "../store/matches.ts";
import {
  countOpenRooms,
  deleteMember,
  expireAttempts,
  insertRace,
  type NewRace,
  playerExists,
  putMember,
  updateMembers,
  updateRace,
} from "../store/queries.ts";
import { findRaceId, readRace } from "../store/reading.ts";
import { memberOf, ownerOf, type Race, type RaceState, racersIn, seatedIn } from "../store/state.ts";
import { type LockedRace, type RaceStore, roomClosed } from "../store/store.ts";
import type { Dealer } from "./dealer.ts";
import { lastTermsOf } from "./history-queries.ts";
import { finishIfOver, finishRace } from "./lifecycle.ts";
import { openNextRoom } from "./next-room.ts";

export function notSeated(): ApiError {
  return new ApiError("not-seated", "You have no seat in this race.");
}

export function removedFromRoom(): ApiError {
  return new ApiError("removed-from-room", "The host has removed you from this room.");
}

function requireHost({ race }: RaceState, playerId: string, action: string): void {
  if (race.hostId === playerId) return;
  throw new ApiError(
    "not-host",
    `Only the host can ${action}${race.isQuickMatch ? ", and a quick match has none" : ""}.`,
  );
}

/** A socket may outlive its player's account. */
async function requireWelcome(locked: LockedRace, playerId: string): Promise<void> {
  const member = memberOf(locked, playerId);
  if (!member && !(await playerExists(locked.tx, playerId))) throw unauthenticated();
  if (member?.role === "removed") throw removedFromRoom();
}

function requireLobby({ race }: RaceState): void {
  if (race.startsAt !== null) throw new ApiError("race-started", "The race has already started.");
}

function requireFreeSeat(state: RaceState): void {
  const seats = state.race.isQuickMatch ? 0 : RACE_LIMITS.seats;
  if (racersIn(state).length >= seats) throw new ApiError("room-full", "The room is full. You can still watch.");
}

function mayStart(state: RaceState, playerId: string): true {
  requireHost(state, playerId, "start the race");
  requireLobby(state);
  if (racersIn(state).length < 2 || seatedIn(state).length === 0)
    throw new ApiError("too-few-players", "A race needs at least two seated players, and one must be a person.");
  return true;
}

type Terms = Omit<NewRace, "isQuickMatch" | "hostId" | "earlierWins">;

async function openRoom(
  tx: Db,
  hostId: string,
  terms: Terms,
  role: "seated" | "watching",
  now: number,
): Promise<LockedRace> {
  const most = RACE_LIMITS.openRoomsAPlayer;
  if ((await countOpenRooms(tx, hostId)) >= most) {
    throw new ApiError("too-many-rooms", `You already host ${most} open rooms, which is the limit.`);
  }
  const race = { ...terms, isQuickMatch: false, hostId, earlierWins: {} };
  const { id } = await insertRace(tx, race, [{ playerId: hostId, role, seatOrder: -1 }], now);
  const state = await readRace(tx, id);
  if (!state) throw roomClosed();
  return { ...state, tx, now };
}

/** What players can do in a room, short of moving. */
export class Rooms {
  constructor(
    private readonly store: RaceStore,
    private readonly dealer: Dealer,
    private readonly instanceId: string,
  ) {}

  /** With `rounds`, the first room of a match. */
  async create(hostId: string, settings: RaceSettings, rounds?: MatchRound[]): Promise<string> {
    const terms = { ...settings, ...(rounds && firstRoundOf(rounds, hostId)) };
    const { store } = this;
    const open = (tx: Db): Promise<LockedRace> => openRoom(tx, hostId, terms, "watching", store.clock.now());
    return (await store.transaction(hostId, open)).race.code;
  }

  /** A room for one person and one pacer, already counting down. None is made for a caller who has left meanwhile. */
  async racePacer(
    hostId: string,
    skill: PacerSkill,
    wanted: Partial<RaceSettings>,
    hasLeft: () => boolean,
  ): Promise<string> {
    const { store } = this;
    const open = async (tx: Db): Promise<Race> => {
      const last = await lastTermsOf(tx, hostId, wanted.game);
      const { game = last?.game ?? GAME_IDS[0], difficulty = last?.difficulty ?? "easy" } = wanted;
      const terms = { game, difficulty, timeLimitMinutes: RACE_LIMITS.minutes.usual };
      const room = await openRoom(tx, hostId, terms, "seated", store.clock.now());
      await seatPacer(room, hostId, skill);
      return room.race;
    };
    const race = await this.dealer.openAndBegin(
      hostId,
      () => (hasLeft() ? Promise.reject(busy("the race waited too long")) : store.transaction(hostId, open)),
      (state) => mayStart(state, hostId),
    );
    return race.code;
  }

  join(raceId: string, playerId: string): Promise<void> {
    return this.store.change(raceId, async (locked) => {
      if (memberOf(locked, playerId)?.role === "seated") return;
      await requireWelcome(locked, playerId);
      requireLobby(locked);
      requireFreeSeat(locked);
      const presence = { instanceId: this.instanceId, absentSince: null };
      await putMember(locked.tx, { raceId, playerId, role: "seated", seatOrder: locked.race.version, ...presence });
    });
  }

  leave(raceId: string, playerId: string): Promise<void> {
    return this.store.change(raceId, async (locked) => {
      if (memberOf(locked, playerId)?.role !== "seated") return;
      requireLobby(locked);
      if (![locked.race.hostId, locked.race.ownerId].includes(playerId))
        return deleteMember(locked.tx, raceId, playerId);
      await updateMembers(locked.tx, raceId, { role: "watching", ready: false }, playerId);
    });
  }

  setReady(raceId: string, playerId: string, ready: boolean): Promise<void> {
    return this.store.change(raceId, async (locked) => {
      if (memberOf(locked, playerId)?.role !== "seated") throw notSeated();
      await updateMembers(locked.tx, raceId, { ready }, playerId);
    });
  }

  /** Ready marks are cleared, since they were given to other terms. */
  configure(raceId: string, playerId: string, wanted: Partial<RaceSettings>): Promise<void> {
    return this.inLobbyAsHost(raceId, playerId, "change the settings", async ({ tx, race }) => {
      const { game = race.game, difficulty = race.difficulty, timeLimitMinutes = race.timeLimitMinutes } = wanted;
      await updateRace(tx, raceId, { game, difficulty, timeLimitMinutes, plan: replanned(race, { game, difficulty }) });
      await updateMembers(tx, raceId, { ready: false });
    });
  }

  addPacer(raceId: string, playerId: string, skill: PacerSkill): Promise<void> {
    return this.inLobbyAsHost(raceId, playerId, "add a pacer", async (locked) => {
      requireFreeSeat(locked);
      await seatPacer(locked, playerId, skill);
    });
  }

  /** A person or a pacer, at any time before the end. */
  remove(raceId: string, playerId: string, unwantedId: string): Promise<void> {
    return this.store.change(raceId, async (locked) => {
      const { tx, race, now } = locked;
      requireHost(locked, playerId, "remove a player");
      if (race.finishedAt !== null) throw new ApiError("race-started", "The race is over, and its places stand.");
      if (locked.pacers.some(({ id }) => id === unwantedId)) return deletePacer(tx, raceId, unwantedId);
      const unwanted = memberOf(locked, unwantedId);
      if (unwanted?.role !== "seated" || unwantedId === playerId) {
        throw new ApiError("not-found", `No other player ${unwantedId} has a seat here.`);
      }
      if (unwantedId === race.ownerId)
        throw new ApiError("not-host", "You cannot remove the host for whom you stand in.");
      await updateMembers(tx, raceId, { role: "removed" }, unwantedId);
      if (race.startsAt === null) return;
      await expireAttempts(tx, raceId, Math.max(now, race.startsAt), unwantedId);
      await finishIfOver({ ...locked, members: locked.members.filter((member) => member !== unwanted) });
    });
  }

  /** For good, unless the host is only standing in for one who is away. */
  handOver(raceId: string, playerId: string, heirId: string): Promise<void> {
    return this.store.change(raceId, async (locked) => {
      requireHost(locked, playerId, "hand the room over");
      const heir = memberOf(locked, heirId);
      if (!heir || heir.role === "removed") {
        throw new ApiError("not-found", `No person ${heirId} is in this room. Only a person can host it.`);
      }
      const owner = ownerOf(locked.race);
      await updateRace(locked.tx, raceId, { hostId: heirId, ownerId: owner === playerId ? heirId : owner });
    });
  }

  start(raceId: string, playerId: string): Promise<void> {
    return this.dealer.begin(raceId, (state) => mayStart(state, playerId));
  }

  end(raceId: string, playerId: string): Promise<void> {
    return this.store.change(raceId, (locked) => {
      requireHost(locked, playerId, "end the race");
      if (locked.race.startsAt === null)
        throw new ApiError("nobody-solved", "The race has not started, so it cannot end.");
      return finishRace(locked);
    });
  }

  /**
   * Gives the room that is now open, passing over those that have ended since, or else opens one. From the middle of a
   * match it goes no further than the last round.
   */
  async rematch(raceId: string, playerId: string): Promise<string> {
    for (let id = raceId; ; ) {
      const next = await this.store.change(id, async (locked) => {
        const { tx, race } = locked;
        if (race.finishedAt === null)
          throw new ApiError("race-not-finished", "A rematch must wait for the race to end.");
        await requireWelcome(locked, playerId);
        const nextId = race.rematchCode && (await findRaceId(tx, race.rematchCode));
        const found = nextId ? (await readRace(tx, nextId))?.race : null;
        if (!found) return { ...(await openNextRoom(locked, playerId)), isPast: false };
        const isLastRound = hasNextRound(race) && !hasNextRound(found);
        return { id: found.id, code: found.code, isPast: found.finishedAt !== null && !isLastRound };
      });
      if (!next.isPast) return next.code;
      id = next.id;
    }
  }

  private inLobbyAsHost(
    raceId: string,
    playerId: string,
    action: string,
    act: (locked: LockedRace) => Promise<void>,
  ): Promise<void> {
    return this.store.change(raceId, (locked) => {
      requireHost(locked, playerId, action);
      requireLobby(locked);
      return act(locked);
    });
  }
}
