import type {
  PreviewedRow,
  ScheduleOptions,
  ScheduleOutcome,
  SchedulePreview,
  ScheduleProblem,
} from "@dawnboard/protocol";
import { actingOrganiser, logAdminAction } from "../../admin-log/index.ts";
import { addDays, difficultyOn } from "../../challenges/index.ts";
import type { Db } from "../../platform/db/db.ts";
import { ApiError, busy } from "../../platform/http/api-error.ts";
import { csvPieces, type Download } from "../../platform/http/download.ts";
import { Queue } from "../../platform/http/queue.ts";
import { inBatches } from "../../platform/slices.ts";
import { isDrawn, noteKnown } from "../organisers/fairness.ts";
import { DAYS_A_STATEMENT, Overtaken, storeChanges, storeChangesInStages } from "../seeding/changes.ts";
import { type Planner, type PlannerParts, refuseRerolled } from "../seeding/planner.ts";
import { plannedBetween, rerollsByDay, withPlanLocked } from "../seeding/queries.ts";
import { type Entry, readEntries } from "./entries.ts";
import { describeProblems, inRowOrder, ScheduleError } from "./problems.ts";
import { readFileAside } from "./reader.ts";
import { RowBoards } from "./row-boards.ts";
import { changesOf, compareRows, digestOfLosses, type MadeRow } from "./rows.ts";

const TEMPLATE_COLUMNS = ["date", "game", "difficulty", "level", "seed", "title", "setter", "link"];
const TEMPLATE_DAYS = 31;
/** One at a time, since a long one takes tens of megabytes and has the console's thread to itself. */
const SCHEDULES = { atOnce: 1, waiting: 8 };
/** A day can be dealt, and then started, while a schedule is being written. */
const MOST_TRIES = 3;

function alreadyPlayed({ row, date, game }: Entry): ScheduleProblem {
  const cause = `That day's ${game} challenge has attempts, so its board cannot change.`;
  return new ScheduleError("has-attempts", { row, column: "date", text: date }, cause).problem;
}

function refuseAny(code: "bad-schedule" | "has-attempts", problems: ScheduleProblem[]): void {
  if (problems.length > 0) throw new ApiError(code, `${describeProblems(problems)}\nNothing was changed.`);
}

export class Schedules {
  private readonly turns = new Queue(SCHEDULES, "too many schedules are waiting to be read");
  private readonly boards: RowBoards;

  constructor(
    private readonly planner: Planner,
    private readonly parts: PlannerParts,
  ) {
    this.boards = new RowBoards(parts);
  }

  /** The coming days that have no plan, each with the difficulty that it would get by itself. */
  async template(): Promise<Download> {
    const today = (await this.parts.dailies.today()).date;
    const dates = Array.from({ length: TEMPLATE_DAYS }, (_, day) => addDays(today, day + 1));
    const planned = await plannedBetween(this.parts.db, [addDays(today, 1), addDays(today, TEMPLATE_DAYS)], [0, 0]);
    const stored = new Set(planned.map(({ challenge }) => challenge.game + challenge.date));
    const games = await this.parts.dailies.chosenGames();
    const rows = dates.flatMap((date) =>
      games
        .filter((game) => !stored.has(game + date))
        .map((game) => [date, game, difficultyOn(date), null, null, null, null, null]),
    );
    return { fileName: "schedule.csv", pieces: csvPieces(TEMPLATE_COLUMNS, [rows], ["date"]) };
  }

  /** It stops when `signal` aborts. */
  preview(bytes: Buffer, options: ScheduleOptions, signal: AbortSignal): Promise<SchedulePreview> {
    return this.turns.run(() => this.look(bytes, options, signal), signal);
  }

  /**
   * All or nothing. Given a preview's `losses`, it discards only what that preview showed. It goes on if its client
   * leaves, as one behind an impatient proxy does.
   */
  apply(bytes: Buffer, { losses, ...options }: ScheduleOptions & { losses?: string }): Promise<ScheduleOutcome> {
    const { db, payloadOf, isEmbedded } = this.parts;
    return this.turns.run(async () => {
      const schedule = await readEntries(await readFileAside(bytes, options), payloadOf);
      refuseAny("bad-schedule", schedule.problems);
      const made = await this.boards.of(schedule);
      refuseAny("bad-schedule", schedule.problems);
      const write = (on: Db): Promise<ScheduleOutcome> => this.write(on, made, losses);
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        try {
          return await this.planner.alone(() => (isEmbedded ? write(db) : withPlanLocked(db, write)));
        } catch (error) {
          if (!(error instanceof Overtaken)) throw error;
        }
      }
      throw busy("the days of this schedule keep changing");
    });
  }

  private async look(bytes: Buffer, options: ScheduleOptions, signal: AbortSignal): Promise<SchedulePreview> {
    const { db, clock, dailies, payloadOf } = this.parts;
    const schedule = await readEntries(await readFileAside(bytes, options), payloadOf, signal);
    const { problems, ignoredColumns, reading } = schedule;
    const compared = await compareRows(db, await this.boards.of(schedule, signal));
    const today = (await dailies.today()).date;
    const gamesOn = await dailies.gamesByDate();
    signal.throwIfAborted();
    const named = compared.map(({ wanted }) => wanted).filter((wanted) => !isDrawn(wanted));
    for await (const batch of inBatches(named, DAYS_A_STATEMENT)) await noteKnown(db, clock.now(), "saw", batch);
    const rows: PreviewedRow[] = [];
    for (const { entry, wanted, ruleset, action, credits, loses, voidReason } of compared) {
      const { row, date, game } = entry;
      const { difficulty, source = "automatic" } = wanted;
      const board = actingOrganiser() && isDrawn(wanted) ? undefined : wanted.board;
      const isExtra = !gamesOn(date).includes(game) || undefined;
      const notes = { isPast: date < today, isExtra, loses, ruleset, voidReason };
      if (action) rows.push({ row, date, game, difficulty, ...credits, source, board, action, ...notes });
      else problems.push(alreadyPlayed(entry));
    }
    return { rows, problems: inRowOrder(problems), ignoredColumns, reading, losses: digestOfLosses(compared) };
  }

  /** On PostgreSQL, `db` is a transaction. */
  private async write(db: Db, made: MadeRow[], losses: string | undefined): Promise<ScheduleOutcome> {
    const compared = await compareRows(db, made);
    const rerollsOf = await rerollsByDay(db);
    const outcome = { add: 0, replace: 0, retitle: 0, skip: 0 };
    const played: ScheduleProblem[] = [];
    for (const { entry, wanted, action } of compared) {
      const { game, date } = entry;
      if (action) outcome[action]++;
      else played.push(alreadyPlayed(entry));
      if (action === "add" || action === "replace") refuseRerolled(rerollsOf(game, date), date, wanted.board);
    }
    refuseAny("has-attempts", played);
    if (losses !== undefined && losses !== digestOfLosses(compared)) {
      throw new ApiError("changed-meanwhile", "The calendar has changed since the preview. Nothing was changed.");
    }
    const changes = changesOf(compared);
    if (changes.length === 0) return outcome;
    const author = { organiserId: actingOrganiser()?.id ?? null, madeAt: this.parts.clock.now() };
    const record = (tx: Db): Promise<void> =>
      logAdminAction(tx, author.madeAt, { action: "import-schedule", note: String(changes.length) });
    if (this.parts.isEmbedded) await storeChangesInStages(db, changes, author, record);
    else await storeChanges(db, changes, author).then(() => record(db));
    return outcome;
  }
}
