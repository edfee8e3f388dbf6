import { randomUUID } from "node:crypto";
import type { Referee } from "../../attempts/index.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/db.ts";
import { ApiError } from "../../platform/http/api-error.ts";
import { excuseAbsence, type Seat } from "../store/presence.ts";
import { deleteRace, updateRace } from "../store/queries.ts";
import { memberOf, ownerOf, seatedIn } from "../store/state.ts";
import type { LockedRace, RaceStore } from "../store/store.ts";
import { isQuickMatchDue } from "./dealer.ts";
import { finishIfOver } from "./lifecycle.ts";
import {
  abandonedRooms,
  deleteInstance,
  deleteSilentInstances,
  deserters,
  earliestUpSince,
  racesOver,
  releaseOrphans,
  roomsWithoutHost,
  saveInstance,
} from "./sweeper-queries.ts";

const BEAT_MS = 3000;
/** An instance that is silent for this long is taken to be down. */
const SILENCE_MS = 15_000;

/** Lets a player's absence be told from a server's. */
export class Heartbeat {
  readonly instanceId: string = randomUUID();
  private upSince = 0;
  private seenAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {}

  async beat(): Promise<void> {
    const seenAt = this.clock.now();
    const silence = Math.abs(seenAt - this.seenAt);
    if (silence < BEAT_MS) return;
    const times = { seenAt, upSince: silence > SILENCE_MS ? seenAt : this.upSince };
    await saveInstance(this.db, this.instanceId, times);
    this.seenAt = times.seenAt;
    this.upSince = times.upSince;
  }

  /** False just after a start or an outage, when the others have had no chance to beat either. */
  canJudgeOthers(): boolean {
    return this.seenAt - this.upSince >= SILENCE_MS;
  }

  async forgetSilent(): Promise<void> {
    await deleteSilentInstances(this.db, this.clock.now() - SILENCE_MS);
  }

  /** Since when some instance has been there for players to connect to. */
  async servedSince(): Promise<number> {
    const now = this.clock.now();
    return (await earliestUpSince(this.db, now - SILENCE_MS)) ?? now;
  }

  async stop(): Promise<void> {
    await deleteInstance(this.db, this.instanceId);
  }
}

const MINUTE = 60_000;
const PATIENCE_MS = { quickMatchLobby: MINUTE / 2, deserter: 2 * MINUTE, host: 3 * MINUTE, emptyLobby: 120 * MINUTE };

async function passHostOn(locked: LockedRace): Promise<void> {
  const nextHost = seatedIn(locked).find(({ instanceId }) => instanceId !== null);
  const isBack = memberOf(locked, locked.race.hostId)?.instanceId;
  if (!nextHost || isBack) return;
  await updateRace(locked.tx, locked.race.id, { hostId: nextHost.playerId, ownerId: ownerOf(locked.race) });
}

async function closeLobby(locked: LockedRace): Promise<void> {
  const { tx, race, members } = locked;
  // A quick match that is due waits only for its board.
  const isRevived = race.isQuickMatch ? isQuickMatchDue(locked) : members.some(({ instanceId }) => instanceId !== null);
  if (race.startsAt === null && !isRevived) await deleteRace(tx, race.id);
}

/** Applies the deadlines. Every step checks again under the race's lock, so any number of instances may sweep at once. */
export class Sweeper {
  private last: Promise<void> = Promise.resolve();

  constructor(
    private readonly store: RaceStore,
    private readonly heartbeat: Heartbeat,
    private readonly referee: Referee,
    /** The racers whom this instance has kept waiting for a socket. */
    private readonly keptOut: () => Promise<Seat[]>,
  ) {}

  /** One at a time, so that an older heartbeat cannot overwrite a newer one. */
  sweep(): Promise<void> {
    const run = (): Promise<void> => this.applyDeadlines();
    this.last = this.last.then(run, run);
    return this.last;
  }

  private async applyDeadlines(): Promise<void> {
    const { db, clock } = this.store;
    await this.heartbeat.beat();
    const now = clock.now();
    await this.changeEach(await racesOver(db, now), finishIfOver);
    if (this.heartbeat.canJudgeOthers()) {
      await this.heartbeat.forgetSilent();
      await this.releaseOrphans();
    }
    await excuseAbsence(db, await this.keptOut(), now);
    // Nobody is absent from a server that is not there, so absence counts only since one has been.
    const servedMs = now - (await this.heartbeat.servedSince());
    if (servedMs >= PATIENCE_MS.deserter) {
      const gone = await deserters(db, now - PATIENCE_MS.deserter);
      for (const { raceId, playerId } of gone) await this.referee.forfeit(raceId, playerId);
    }
    if (servedMs >= PATIENCE_MS.host)
      await this.changeEach(await roomsWithoutHost(db, now - PATIENCE_MS.host), passHostOn);
    if (servedMs >= PATIENCE_MS.quickMatchLobby) {
      const abandoned = await abandonedRooms(db, now - PATIENCE_MS.emptyLobby, now - PATIENCE_MS.quickMatchLobby);
      await this.changeEach(abandoned, closeLobby);
    }
  }

  /** Says that this instance's players are no longer connected, so that nobody waits for its heartbeat to fail. */
  async signOff(): Promise<void> {
    await this.heartbeat.stop();
    await this.releaseOrphans();
  }

  private async releaseOrphans(): Promise<void> {
    for (const id of await releaseOrphans(this.store.db, this.store.clock.now())) this.store.changes.publish(id, id);
  }

  private async changeEach(ids: string[], decide: (locked: LockedRace) => Promise<void>): Promise<void> {
    for (const id of ids) {
      // Hundreds of rooms may be due together, and a long turn must not look like an outage.
      await this.heartbeat.beat();
      await this.store.change(id, decide).catch((error: unknown) => {
        // Another sweeper may have closed the room first. One that found the queue full comes up again.
        if (!(error instanceof ApiError)) throw error;
      });
    }
  }
}
