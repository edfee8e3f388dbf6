import { createHash } from "node:crypto";
import { API, type LinkedPuzzle } from "@dawnboard/protocol";
import { and, gt, lte, sql } from "drizzle-orm";
import type { Clock } from "../platform/clock.ts";
import type { Db } from "../platform/db/db.ts";
import { challenges } from "../platform/db/schema.ts";
import { ApiError } from "../platform/http/api-error.ts";
import { departureOf } from "../platform/http/download.ts";
import type { Guards } from "../platform/http/guards.ts";
import { TooMany } from "../platform/http/queue.ts";
import { type Route, route } from "../platform/http/route.ts";
import type { EngineWorker } from "../platform/worker/engine-worker.ts";
import type { BoardJob } from "../platform/worker/thread.ts";
import { proveImport, readPayload, soleSolution } from "./puzzles.ts";
import type { ShortLinks } from "./short-links.ts";

/** Addresses with a puzzle to be proved, and puzzles from each. */
const MOST_WAITING = 16;
/** Half of what the console may spend, so that the page still waits for the answer. */
const STEP_LIMIT = 1_000_000;
/** The page keeps the rules, in storage that is small. */
const RULESET_LENGTH = 4000;

/**
 * By its solution, which stays the same when clues are reordered, redrawn or added. One that has yet to open is let
 * through, since a refusal would tell the player what to study.
 */
async function isAtStake(db: Db, solution: unknown, now: number): Promise<boolean> {
  const isSame = sql`${challenges.solution}::text = ${JSON.stringify(solution)}::text`;
  return (await db.$count(challenges, and(lte(challenges.opensAt, now), gt(challenges.finalAt, now), isSame))) > 0;
}

/** Turns players' links into boards for practice. */
export class LinkedPractice {
  /** Each address's last proof. Its proofs go one by one, so that others get their turn in between. */
  private readonly turns = new Map<string, { last: Promise<unknown>; waiting: number }>();

  /** `worker` must serve nothing else, since a stranger chooses how long it is busy. */
  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
    private readonly worker: EngineWorker,
  ) {}

  async open(payload: string, address: string, signal?: AbortSignal): Promise<LinkedPuzzle> {
    const prover = { make: (job: BoardJob) => this.worker.make(job, signal) };
    const preview = await this.inTurn(address, () => proveImport(prover, readPayload(payload), STEP_LIMIT));
    if (await isAtStake(this.db, soleSolution(preview), this.clock.now())) {
      throw new ApiError("puzzle-at-stake", "This puzzle is a challenge here. It can be practised once that is final.");
    }
    const { game, difficulty, board, title, setter, ruleset } = preview;
    const id = createHash("sha256").update(JSON.stringify(board)).digest("hex").slice(0, 16);
    return { id, game, difficulty, board, title, setter, ruleset: ruleset?.slice(0, RULESET_LENGTH) ?? null };
  }

  private inTurn<Value>(address: string, work: () => Promise<Value>): Promise<Value> {
    const turn = this.turns.get(address) ?? { last: Promise.resolve(), waiting: 0 };
    if (turn.waiting >= MOST_WAITING || (turn.waiting === 0 && this.turns.size >= MOST_WAITING)) {
      throw new TooMany("too many puzzles are waiting to be checked");
    }
    const done = turn.last.then(work).finally(() => {
      if (--turn.waiting === 0) this.turns.delete(address);
    });
    turn.waiting++;
    turn.last = done.catch(() => {});
    this.turns.set(address, turn);
    return done;
  }
}

export function linkRoute(practice: LinkedPractice, shortLinks: ShortLinks, { access, limits, peers }: Guards): Route {
  const payloadOf = shortLinks.source(() => limits.spend("playerLookups", "site"));
  return route(API.readPuzzleLink, {
    access: access.playerOrVisitor,
    errors: ["unreadable-import", "unsupported-rule", "unsound-board", "puzzle-at-stake", "too-fast"],
    handle: async ({ body, http }) => {
      const address = peers.addressOf(http.env.incoming);
      await limits.spend("puzzleLinks", address);
      return practice.open(await payloadOf(body.import), address, departureOf(http.env.outgoing));
    },
  });
}
