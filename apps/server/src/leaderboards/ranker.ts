import type { Db } from "../platform/db/db.ts";
import { BUCKET_SIZE, balanceBuckets } from "./bucket-queries.ts";
import { countQueued, foldQueue, isQueueEmpty, lockRanking } from "./fold-queries.ts";

const CHANGES_A_FOLD = 1000;

/**
 * Brings the leaderboards up to date with the results. A finishing move only queues its change, so writers share no counter
 * and never wait for each other. Changes are then folded in many at a time, by one instance at a time.
 */
export class Ranker {
  private running: Promise<unknown> = Promise.resolve();
  private next: { done: Promise<number>; playerIds: Set<string> } | null = null;

  constructor(
    private readonly db: Db,
    private readonly bucketSize: number = BUCKET_SIZE,
  ) {}

  /**
   * For a reader: folds in what is queued now. Behind a great backlog, such as a big challenge just voided, only the
   * named player's own changes are sure to be among them. Gives how many were folded.
   */
  async catchUp(playerId?: string): Promise<number> {
    if (!this.next && (await isQueueEmpty(this.db))) return 0;
    return this.foldNext(playerId);
  }

  /** The same, for a reader who has found the queue not empty. */
  foldNext(playerId?: string): Promise<number> {
    // A fold under way may have begun before the caller's change, so callers share the one after it.
    this.next ??= this.planFold();
    if (playerId) this.next.playerIds.add(playerId);
    return this.next.done;
  }

  backlog(): Promise<number> {
    return countQueued(this.db);
  }

  /** Folds until the backlog is gone, or `isWanted` says to stop. */
  async drain(isWanted: () => boolean = () => true): Promise<void> {
    while (isWanted() && (await this.catchUp()) >= CHANGES_A_FOLD) {
      // The embedded database never waits for anything, and would starve timers and sockets.
      await new Promise((resolve) => setImmediate(resolve));
    }
  }

  private planFold(): { done: Promise<number>; playerIds: Set<string> } {
    const playerIds = new Set<string>();
    const done = this.running.then(() => {
      this.next = null;
      return this.fold([...playerIds]);
    });
    this.running = done.catch(() => {});
    return { done, playerIds };
  }

  private fold(playerIds: string[]): Promise<number> {
    return this.db.transaction(async (tx) => {
      await lockRanking(tx);
      const { taken, buckets } = await foldQueue(tx, CHANGES_A_FOLD, playerIds);
      await balanceBuckets(tx, buckets, this.bucketSize);
      return taken;
    });
  }
}
