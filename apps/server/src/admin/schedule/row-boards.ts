import { SCHEDULE_LIMITS } from "@dawnboard/protocol";
import { inSlices } from "../../platform/slices.ts";
import type { BoardJob, MadeBoard } from "../../platform/worker/thread.ts";
import { makeBoard } from "../seeding/boards.ts";
import { challengeOf, type PlannerParts, refuseRerolled } from "../seeding/planner.ts";
import { rerollsByDay } from "../seeding/queries.ts";
import { makeRowBoards, type Schedule } from "./entries.ts";
import type { MadeRow } from "./rows.ts";

/** Time enough to read a preview and apply it. */
const KEPT_MS = 15 * 60_000;

/** Makes the boards of a schedule. It keeps the latest, so that applying a file does not make what its preview made. */
export class RowBoards {
  /** Jobs and their answers as JSON, which takes a fraction of the room. The oldest come first. */
  private readonly kept = new Map<string, string>();
  private readonly forgetting = setTimeout(() => this.kept.clear(), KEPT_MS).unref();

  constructor(private readonly parts: PlannerParts) {}

  /** A row whose board is unsound is left out, and added to the schedule's problems. */
  async of({ entries, problems }: Schedule, signal?: AbortSignal): Promise<MadeRow[]> {
    const { db, dailies, payloadOf } = this.parts;
    const rerollsOf = await rerollsByDay(db);
    const makers = { payloadOf, worker: { make: (job: BoardJob) => this.make(job, signal) } };
    const boards = await makeRowBoards(entries, problems, async ({ game, date, source }) => {
      const rerolls = rerollsOf(game, date);
      const preview = await makeBoard(makers, game, source, (_, difficulty) =>
        dailies.secretLevel(game, date, difficulty, rerolls[0]?.salt ?? ""),
      );
      refuseRerolled(rerolls, date, preview.board);
      return preview;
    });
    const made: MadeRow[] = [];
    for await (const [entry, sound] of inSlices(boards)) {
      const wanted = challengeOf(sound, await dailies.timesOf(entry.date), entry.credits);
      made.push({ entry, wanted, ruleset: sound.ruleset });
    }
    return made;
  }

  private async make(job: BoardJob, signal: AbortSignal | undefined): Promise<MadeBoard> {
    const key = JSON.stringify(job);
    const made = this.kept.get(key) ?? JSON.stringify(await this.parts.worker.make(job, signal));
    this.kept.delete(key);
    this.kept.set(key, made);
    for (const oldest of this.kept.keys()) {
      if (this.kept.size <= SCHEDULE_LIMITS.rows) break;
      this.kept.delete(oldest);
    }
    this.forgetting.refresh();
    return JSON.parse(made);
  }
}
