import type { Db } from "../platform/db/db.ts";
import { BUCKET_SIZE, balanceBuckets } from "./bucket-queries.ts";
import { countQueued, type Folded, foldQueue, isQueueEmpty, lockRanking } from "./fold-queries.ts";

/** Few, since readers wait for a fold, and on the embedded database so does everyone. */
export const CHANGES_A_FOLD = 100;

interface PlannedFold {
  done: Promise<Folded>;
  playerIds: Set<string>;
}

/**
 * Brings the leaderboards up to date with the results. A finishing move only queues its change, so writers share no counter
 * and never wait for each other. Changes are then folded in many at a time, by one instance at a time.
 */
export class Ranker {
  private running: Promise<unknown> = Promise.resolve();
  private next: PlannedFold | null = null;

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
  async foldNext(playerId?: string): Promise<number> {
    // A fold under way may have begun before the caller's change, so callers share the one after it.
    this.next ??= this.planFold();
    if (playerId) this.next.playerIds.add(playerId);
    const { taken, unfinished } = await this.next.done;
    return playerId && unfinished.includes(playerId) ? taken + (await this.foldNext(playerId)) : taken;
  }

  backlog(): Promise<number> {
    return countQueued(this.db);
  }

  /** Folds until the backlog is gone, or `isWanted` says to stop. */
  async drain(isWanted: () => boolean = () => true): Promise<void> {
    while (isWanted() && (await this.catchUp()) >= CHANGES_A_FOLD);
  }

  private planFold(): PlannedFold {
    const playerIds = new Set<string>();
    const done = this.running.then(() => {
      this.next = null;
      return this.fold([...playerIds]);
    });
    this.running = done.catch(() => {});
    return { done, playerIds };
  }

  private fold(playerIds: string[]): Promise<Folded> {
    return this.db.transaction(async (tx) => {
      await lockRanking(tx);
      const folded = await foldQueue(tx, CHANGES_A_FOLD, playerIds);
      await balanceBuckets(tx, folded.buckets, this.bucketSize);
      return folded;
    });
  }
}
