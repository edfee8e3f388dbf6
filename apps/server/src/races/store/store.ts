import type { Bus, Topic } from "../../platform/bus.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/db.ts";
import { ApiError } from "../../platform/http/api-error.ts";
import { tidyCode } from "../../platform/secrets.ts";
import { correctionsOf, type LocalPresence, writePresence } from "./presence.ts";
import { lockRace } from "./queries.ts";
import { findRaceId, readRace, readRaceWithOthers } from "./reading.ts";
import type { RaceState } from "./state.ts";
import { type TurnBounds, Turns } from "./turns.ts";

/** Few at once, so that moves find a connection. One room's bound lets everyone in it act at the same moment. */
const ROOM_CHANGES: TurnBounds = { atOnce: 3, inAll: 1000, aKey: 256 };

/** A race under its lock. */
export interface LockedRace extends RaceState {
  tx: Db;
  now: number;
}

export interface ProgressNews {
  raceId: string;
  playerId: string;
  moveCount: number;
  progress: number;
}

export function roomClosed(): ApiError {
  return new ApiError("not-found", "This room has closed.");
}

/** The database holds the whole of every race. Each change goes through here, and every instance then hears of it. */
export class RaceStore {
  /** The id of a race to read again. */
  readonly changes: Topic<string>;
  /** Moves are too many to read the race again for each. */
  readonly progress: Topic<ProgressNews>;
  private readonly turns = new Turns(ROOM_CHANGES, "changes to races");

  constructor(
    readonly db: Db,
    bus: Bus,
    readonly clock: Clock,
  ) {
    this.changes = bus.topic("race");
    this.progress = bus.topic("race-progress");
  }

  read(id: string): Promise<RaceState | null> {
    return readRaceWithOthers(this.db, id);
  }

  async idOf(code: string): Promise<string> {
    const id = await findRaceId(this.db, tidyCode(code));
    if (id === null) throw new ApiError("not-found", `There is no room ${code}.`);
    return id;
  }

  /** Every transaction of the races waits its turn here. `key` names the lock that it would otherwise wait for. */
  transaction<Outcome>(key: string, work: (tx: Db) => Promise<Outcome>): Promise<Outcome> {
    return this.turns.take(key, () => this.db.transaction(work));
  }

  /** False if the copy agreed with this instance's sockets, so that there was nothing to store. */
  async storePresence(copy: RaceState, here: LocalPresence): Promise<boolean> {
    const corrections = correctionsOf(copy, here, this.clock.now());
    if (corrections.length === 0) return false;
    await writePresence(this.db, corrections);
    this.changes.publish(copy.race.id, copy.race.id);
    return true;
  }

  async change<Outcome>(id: string, decide: (locked: LockedRace) => Promise<Outcome>): Promise<Outcome> {
    const outcome = await this.transaction(id, async (tx) => {
      await lockRace(tx, id, this.clock.now());
      const state = await readRace(tx, id);
      if (!state) throw roomClosed();
      return decide({ ...state, tx, now: this.clock.now() });
    });
    this.changes.publish(id, id);
    return outcome;
  }
}
