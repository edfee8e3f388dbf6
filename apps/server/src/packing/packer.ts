import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Clock } from "../platform/clock.ts";
import type { Db } from "../platform/db/db.ts";
import { describeFailure, isDatabaseAway } from "../platform/errors.ts";
import { pack } from "./format.ts";
import {
  countDue,
  dueAttempts,
  hasEarlierRelease,
  hasOlderAttempts,
  type LooseLog,
  type PackedLog,
  postpone,
  queueOlderAttempts,
  readLooseLogs,
  swapLogs,
} from "./queries.ts";
import { batchesOf } from "./stored-log.ts";

export const PACKING_TURN_MS = 5000;
const RETRY_MS = 3_600_000;
/** Three of an instance's heartbeats. */
const SILENCE_MS = 10_000;
const LONGEST_REST_MS = 250;

/** Throws unless a reader would get back exactly what is stored. */
function packChecked({ id, moveCount, batches }: LooseLog): PackedLog {
  const logged = batches.at(-1)?.to ?? 0;
  if (logged !== moveCount) throw new Error(`its log ends at move ${logged}, and should at ${moveCount}`);
  if (batches.length === 0) return { id, log: null };
  const log = pack(batches).toString("base64");
  if (JSON.stringify(batchesOf(log)) !== JSON.stringify(batches)) throw new Error("its batches do not follow on");
  return { id, log };
}

/** Packs the logs of attempts that have ended on final challenges. Any number of instances may do so at once. */
export class Packer {
  private last: Promise<void> = Promise.resolve();
  private mayHaveOlder = true;

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  /** Packs all that is due. It rests after each step for as long as that took, which leaves play half of the time. */
  drain(isWanted: () => boolean = () => true): Promise<void> {
    const run = async (): Promise<void> => {
      while (isWanted()) {
        const start = performance.now();
        if (!(await this.step())) return;
        await sleep(Math.min(performance.now() - start, LONGEST_REST_MS));
      }
    };
    this.last = this.last.then(run, run);
    return this.last;
  }

  /** The older attempts that have yet to be queued count as one, since counting them would be slow. */
  async backlog(): Promise<number> {
    return (await countDue(this.db, this.clock.now())) + Number(await hasOlderAttempts(this.db));
  }

  /** False if it got nowhere. Of two instances that go for the same logs, one therefore stands back until its next turn. */
  private async step(): Promise<boolean> {
    const now = this.clock.now();
    const due = await dueAttempts(this.db, now);
    if (due.length === 0) {
      this.mayHaveOlder &&= await hasOlderAttempts(this.db);
      return this.mayHaveOlder && queueOlderAttempts(this.db);
    }
    // It would take a packed log for an empty one.
    if (await hasEarlierRelease(this.db, now - SILENCE_MS)) return false;
    return (await this.settle(due)) > 0;
  }

  /** Gives how many were packed or put off. A group that fails is tried one by one, so that a bad log holds up no other. */
  private async settle(ids: string[]): Promise<number> {
    try {
      return await swapLogs(this.db, (await readLooseLogs(this.db, ids)).map(packChecked));
    } catch (error) {
      if (isDatabaseAway(error)) throw error;
      const [attemptId] = ids;
      if (attemptId && ids.length === 1) {
        this.logger.warn({ attemptId, cause: describeFailure(error) }, "a log cannot be packed, and is left as it is");
        await postpone(this.db, attemptId, this.clock.now() + RETRY_MS);
        return 1;
      }
    }
    let settled = 0;
    for (const id of ids) {
      await sleep(1);
      settled += await this.settle([id]);
    }
    return settled;
  }
}
