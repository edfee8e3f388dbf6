import { isDeepStrictEqual } from "node:util";
import { levelFromSeed } from "@dawnboard/engine";
import { busy } from "../../platform/http/api-error.ts";
import { newToken } from "../../platform/secrets.ts";
import type { EngineWorker } from "../../platform/worker/engine-worker.ts";
import type { DealJob, Dealt } from "../../platform/worker/thread.ts";
import { pacerOrders } from "../pacers/pacers.ts";
import { updatePacers } from "../pacers/queries.ts";
import { chosenLevel } from "../store/matches.ts";
import { insertDeal } from "../store/queries.ts";
import { type RaceState, seatedIn } from "../store/state.ts";
import { type LockedRace, type RaceStore, roomClosed } from "../store/store.ts";
import { type TurnBounds, Turns } from "../store/turns.ts";

const COUNTDOWN_MS = 3000;
/** Two at once, so that one board is made while the last is stored. Quick matches have as many again, apart. */
export const DEALS: TurnBounds = { atOnce: 2, inAll: 200, aKey: 20 };

type IsDue = (state: RaceState) => boolean;

function jobFor(state: RaceState, seed: string): DealJob {
  const { race } = state;
  const level = chosenLevel(race) ?? levelFromSeed(seed, race.difficulty);
  return { game: race.game, level, pacers: pacerOrders(state) };
}

/** A quick match begins by itself, once both of its players are connected. */
export function isQuickMatchDue(state: RaceState): boolean {
  const connected = seatedIn(state).filter(({ instanceId }) => instanceId !== null);
  return state.race.isQuickMatch && state.race.startsAt === null && connected.length === 2;
}

/** Gives races their boards. Nothing is stored until a board is ready, so a stop meanwhile leaves the lobby as it was. */
export class Dealer {
  private readonly turns = new Turns(DEALS, "races");
  /** Their boards are quick to make, and their players did not choose the moment. */
  private readonly quickTurns = new Turns(DEALS, "quick matches");
  private isStopped = false;

  constructor(
    private readonly store: RaceStore,
    private readonly worker: EngineWorker,
  ) {}

  /** `isDue` may throw. It is asked at once too, so that a start that is not allowed takes no place in the queue. */
  async begin(raceId: string, isDue: IsDue): Promise<void> {
    if (isDue(await this.read(raceId))) await this.inTurn(this.turns, raceId, () => this.deal(raceId, isDue));
  }

  beginQuickMatch(raceId: string): Promise<void> {
    return this.inTurn(this.quickTurns, raceId, () => this.deal(raceId, isQuickMatchDue));
  }

  /** The room is opened only once its turn has come, so that a refusal leaves none behind. */
  openAndBegin<Room extends { id: string }>(hostId: string, open: () => Promise<Room>, isDue: IsDue): Promise<Room> {
    return this.inTurn(this.turns, hostId, async () => {
      const room = await open();
      await this.deal(room.id, isDue);
      return room;
    });
  }

  /** Refuses the deals that have not begun. */
  stop(): void {
    this.isStopped = true;
  }

  private inTurn<Outcome>(turns: Turns, key: string, work: () => Promise<Outcome>): Promise<Outcome> {
    return turns.take(key, () => (this.isStopped ? Promise.reject(busy("it is stopping")) : work()));
  }

  private async read(raceId: string): Promise<RaceState> {
    const state = await this.store.read(raceId);
    if (!state) throw roomClosed();
    return state;
  }

  /**
   * Deals a fresh board and begins the countdown. No lock is held while the worker makes it, so `isDue` is asked both
   * before and after, and a board made for terms that have since changed is made again.
   */
  private async deal(raceId: string, isDue: IsDue): Promise<void> {
    for (let isSettled = false; !isSettled; ) {
      const state = await this.read(raceId);
      if (!isDue(state)) return;
      const seed = newToken();
      const job = jobFor(state, seed);
      const dealt = await this.worker.race(job);
      isSettled = await this.store.change(raceId, async (locked) => {
        if (!isDue(locked)) return true;
        if (!isDeepStrictEqual(jobFor(locked, seed), job)) return false;
        await this.countDown(locked, job.level, dealt);
        return true;
      });
    }
  }

  private async countDown(locked: LockedRace, level: number, { puzzle, pacers }: Dealt): Promise<void> {
    const { tx, race } = locked;
    for (const { id, played } of pacers) await updatePacers(tx, race.id, played, id);
    const startsAt = this.store.clock.now() + COUNTDOWN_MS;
    const deal = { level, ...puzzle, startsAt, endsAt: startsAt + race.timeLimitMinutes * 60_000 };
    const playerIds = seatedIn(locked).map(({ playerId }) => playerId);
    await insertDeal(tx, race, deal, playerIds);
  }
}
