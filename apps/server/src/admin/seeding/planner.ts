import { isDeepStrictEqual } from "node:util";
import { type GameId, levelFromSeed } from "@dawnboard/engine";
import type {
  AdminAction,
  BoardPreview,
  Credits,
  EventTimes,
  NewChallengeRequest,
  PreviewRequest,
} from "@dawnboard/protocol";
import { actingOrganiser, logAdminAction } from "../../admin-log/index.ts";
import {
  type Challenges,
  type Dailies,
  difficultyOn,
  type NewChallenge,
  noChallenge,
  rerollsOf,
  type StoredChallenge,
} from "../../challenges/index.ts";
import { type Clock, isoTime } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/db.ts";
import { ApiError } from "../../platform/http/api-error.ts";
import { Queue } from "../../platform/http/queue.ts";
import { hashToken, newToken } from "../../platform/secrets.ts";
import type { EngineWorker } from "../../platform/worker/engine-worker.ts";
import { challengeInConsole, isDrawn, noteKnown } from "../organisers/fairness.ts";
import { type BoardMakers, boardOfLevel, makeBoard, requireSound, type SoundBoard } from "./boards.ts";
import { settlePendingChanges } from "./changes.ts";
import {
  deleteChallenge,
  insertChallenge,
  insertReroll,
  lockChallenge,
  type Planned,
  type Reroll,
  updateChallenge,
  withPlanLocked,
} from "./queries.ts";

export interface PlannerParts extends BoardMakers {
  db: Db;
  clock: Clock;
  challenges: Challenges;
  dailies: Dailies;
  worker: EngineWorker;
  isEmbedded: boolean;
}

const PLAN_CHANGES = { atOnce: 1, waiting: 50 };

type Times = Pick<NewChallenge, "date" | "opensAt" | "closesAt" | "finalAt">;

/** A title or a setter that is not given falls back on an import's own. */
export function challengeOf(sound: SoundBoard, times: Times, credits: Credits): NewChallenge {
  const { game, source, difficulty, level, board, solution } = sound;
  const title = credits.title || sound.title;
  const setter = credits.setter || sound.setter;
  return {
    ...times,
    kind: times.date ? "daily" : "event",
    game,
    source,
    difficulty,
    level,
    board,
    solution,
    title,
    setter,
  };
}

async function removeUnplayed(tx: Db, { challenge, starts }: Planned): Promise<void> {
  if (starts === 0) return deleteChallenge(tx, challenge.id);
  const which = challenge.date ? `The ${challenge.game} challenge of ${challenge.date}` : "This event";
  throw new ApiError("has-attempts", `${which} has attempts, so its board cannot change. It can be voided instead.`);
}

/** Changes with all that an admin can change. An automatic day has the same one before and after it is stored. */
export function versionOf(challenge: StoredChallenge | undefined): string {
  if (!challenge) return "automatic";
  const { id, source, title, setter, voidReason, opensAt, closesAt, announced } = challenge;
  if (source === "automatic" && !title && !setter && !voidReason) return "automatic";
  return hashToken(JSON.stringify([id, title, setter, voidReason, opensAt, closesAt, announced])).slice(0, 16);
}

function requireVersion(planned: Planned | null, expected: string | undefined): void {
  if (expected === undefined || expected === versionOf(planned?.challenge)) return;
  throw new ApiError("changed-meanwhile", "This challenge has changed since it was read. Nothing was changed.");
}

export function refuseRerolled(rerolls: Reroll[], date: string, board: unknown): void {
  if (!rerolls.some((gone) => isDeepStrictEqual(gone.board, board))) return;
  throw new ApiError("rerolled-board", `This board was rerolled away from ${date}, so it cannot return to that day.`);
}

/**
 * Stores a challenge, in place of its day's unplayed one, whose void it keeps. The new board gets a new id, so that a
 * start which was made for the old board fails instead of landing on this one.
 */
async function putChallenge(tx: Db, challenge: NewChallenge, now: number): Promise<StoredChallenge> {
  const { game, date, board } = challenge;
  if (date) refuseRerolled(await rerollsOf(tx, game, date), date, board);
  let voidReason: string | null = null;
  for (;;) {
    const old = date ? await lockChallenge(tx, { game, date }) : null;
    if (old) await removeUnplayed(tx, old);
    voidReason ??= old?.challenge.voidReason ?? null;
    const stored = await insertChallenge(tx, { ...challenge, voidReason, madeAt: now });
    if (!stored) continue;
    if (!isDrawn(stored)) await noteKnown(tx, now, "made", [stored]);
    return stored;
  }
}

/** Once it has been played, only an end that is still to come can move, so that no result changes its standing. */
function newTimes({ challenge, starts }: Planned, wanted: EventTimes, now: number): Omit<Times, "date"> {
  const opensAt = wanted.opensAt ? Date.parse(wanted.opensAt) : challenge.opensAt;
  const closesAt = wanted.closesAt ? Date.parse(wanted.closesAt) : challenge.closesAt;
  if (closesAt <= opensAt) {
    const input = { field: "body.closesAt", kind: "too-early" } as const;
    throw new ApiError("invalid-input", "Invalid body: closesAt must be after opensAt.", { input });
  }
  if (starts > 0 && (opensAt !== challenge.opensAt || Math.min(closesAt, challenge.closesAt) <= now)) {
    const rule = `only its end can move, before ${isoTime(challenge.closesAt)} and to a time still to come`;
    throw new ApiError("times-fixed", `This event has attempts, so ${rule}.`);
  }
  return { opensAt, closesAt, finalAt: closesAt };
}

/** What an admin can do to the challenges. Given `expected`, a change is refused unless that is the version it meets. */
export class Planner {
  /** A change waits here and not at the database's lock, where it would hold a connection. */
  private readonly turns = new Queue(PLAN_CHANGES, "too many changes to the calendar are waiting");

  constructor(private readonly parts: PlannerParts) {}

  /** Stores nothing. With only a date, it is the board that the day would get by itself. */
  async preview({ game, date, ...source }: PreviewRequest): Promise<BoardPreview> {
    const { db, worker, dailies } = this.parts;
    if (!date) return makeBoard(this.parts, game, source, (_, difficulty) => levelFromSeed(newToken(), difficulty));
    if (game && Object.keys(source).length === 0) {
      return boardOfLevel(worker, game, await dailies.secretLevel(game, date, difficultyOn(date)), "automatic");
    }
    const preview = await makeBoard(this.parts, game, source, (named, difficulty) =>
      dailies.secretLevel(named, date, difficulty),
    );
    refuseRerolled(await rerollsOf(db, preview.game, date), date, preview.board);
    return preview;
  }

  /** A preview for the console. */
  async show(request: PreviewRequest): Promise<BoardPreview> {
    const preview = await this.preview(request);
    await noteKnown(this.parts.db, this.parts.clock.now(), "saw", [preview]);
    // A day's secret level of one difficulty gives away those of the others.
    return actingOrganiser() && isDrawn(preview) ? { ...preview, level: null } : preview;
  }

  async seed(
    request: NewChallengeRequest,
    expected?: string,
  ): Promise<{ challenge: StoredChallenge; ruleset: string | null }> {
    const { date, opensAt = "", closesAt = "", announced } = request;
    const sound = requireSound(await this.preview(request));
    const eventTimes = { opensAt: Date.parse(opensAt), closesAt: Date.parse(closesAt), finalAt: Date.parse(closesAt) };
    const times = date ? await this.parts.dailies.timesOf(date) : eventTimes;
    const challenge = await this.put("seed", { ...challengeOf(sound, times, request), announced }, async (tx) => {
      if (date) requireVersion(await lockChallenge(tx, { game: sound.game, date }), expected);
    });
    return { challenge, ruleset: sound.ruleset };
  }

  /** Another secret board of the same difficulty, which is from now on what a draw gives that day. */
  async reroll(game: GameId, date: string, expected?: string): Promise<StoredChallenge> {
    const { worker, dailies } = this.parts;
    const shown = (await dailies.storedOn(game, date)) ?? (await this.preview({ game, date }));
    const salt = newToken();
    const level = await dailies.secretLevel(game, date, shown.difficulty, salt);
    const sound = requireSound(await boardOfLevel(worker, game, level, "secret"));
    return this.put("reroll", challengeOf(sound, await dailies.timesOf(date), {}), async (tx) => {
      const old = await lockChallenge(tx, { game, date });
      requireVersion(old, expected);
      await insertReroll(tx, { game, date, board: (old?.challenge ?? shown).board, salt });
    });
  }

  /** A day goes back to its automatic board, and an event or an extra daily goes altogether. */
  async remove(id: string, expected?: string): Promise<void> {
    const stored = await challengeInConsole(this.parts.challenges, id);
    const { game, date } = stored;
    const isDaily = date && (await this.parts.dailies.gamesByDate())(date).includes(game);
    const automatic = isDaily ? requireSound(await this.preview({ game, date })) : null;
    await this.amend({ id, expected }, "unseed", null, async (tx, planned, now) => {
      if (!automatic || planned.challenge.voidReason === null) return removeUnplayed(tx, planned);
      // Only a stored challenge can hold the void.
      const { opensAt, closesAt, finalAt } = stored;
      await putChallenge(tx, challengeOf(automatic, { date, opensAt, closesAt, finalAt }, {}), now);
    });
  }

  retitle(id: string, credits: Credits, expected?: string): Promise<void> {
    return this.amend({ id, expected }, "retitle", credits.title ?? null, (tx, { challenge }) => {
      const { title = challenge.title, setter = challenge.setter } = credits;
      return updateChallenge(tx, id, { title: title || null, setter: setter || null });
    });
  }

  retime(id: string, times: EventTimes, expected?: string): Promise<void> {
    return this.amend({ id, expected }, "retime", null, async (tx, planned, now) => {
      if (planned.challenge.kind === "duel") throw new ApiError("times-fixed", "A duel keeps its week.");
      if (planned.challenge.kind !== "event") throw new ApiError("times-fixed", "A daily keeps the times of its day.");
      const moved = newTimes(planned, times, now);
      // Its board is public for as long as it is over, and an organiser can make it so.
      if (planned.challenge.finalAt <= now) await noteKnown(tx, now, "saw", [{ ...planned.challenge, ...moved }]);
      await updateChallenge(tx, id, { ...moved, announced: times.announced });
    });
  }

  /** Null lifts it. */
  setVoid(id: string, voidReason: string | null, expected?: string): Promise<void> {
    const action = voidReason ? "void" : "unvoid";
    return this.amend({ id, expected }, action, voidReason, (tx) => updateChallenge(tx, id, { voidReason }));
  }

  /** Runs what changes the plan, while nothing else on this instance does. */
  async alone<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    const outcome = await this.turns.run(async () => {
      await settlePendingChanges(this.parts.db);
      return work();
    });
    this.parts.challenges.announceChange();
    return outcome;
  }

  /** All or nothing. */
  private change<Outcome>(work: (tx: Db, now: number) => Promise<Outcome>): Promise<Outcome> {
    return this.alone(() => withPlanLocked(this.parts.db, (tx) => work(tx, this.parts.clock.now())));
  }

  private put(action: AdminAction, wanted: NewChallenge, first: (tx: Db) => Promise<void>): Promise<StoredChallenge> {
    return this.change(async (tx, now) => {
      await first(tx);
      const challenge = await putChallenge(tx, wanted, now);
      await logAdminAction(tx, now, { action, challenge });
      return challenge;
    });
  }

  private async amend(
    { id, expected }: { id: string; expected: string | undefined },
    action: AdminAction,
    note: string | null,
    work: (tx: Db, planned: Planned, now: number) => Promise<void>,
  ): Promise<void> {
    const challenge = await challengeInConsole(this.parts.challenges, id);
    await this.change(async (tx, now) => {
      const planned = await lockChallenge(tx, { id });
      if (!planned) throw noChallenge(id);
      requireVersion(planned, expected);
      await work(tx, planned, now);
      await logAdminAction(tx, now, { action, challenge, note });
    });
  }
}
