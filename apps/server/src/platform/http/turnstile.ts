// Keeps the work under way to what the machine can finish soon, so that a move never waits behind a crowd.
import type { IncomingMessage } from "node:http";
import { hashToken } from "../secrets.ts";
import { type ApiError, busy } from "./api-error.ts";
import { credentialOf, tokenAfter } from "./credentials.ts";

/**
 * What a route asks for, whoever calls it. `play` and `probe` never wait, and `known` waits as a known caller does.
 * `queued` waits as usual, but then keeps nobody out, since it goes on to wait in a bounded queue of its own.
 */
export type Precedence = "play" | "probe" | "known" | "queued";

/** In the order in which they are served. */
const LANES = ["playing", "known", "newcomer"] as const;
type Lane = (typeof LANES)[number];

/** `room` multiplies the limit of work under way, and `patience` the longest wait. A newcomer brings more requests. */
const LANE_RULES: Record<Lane, { room: number; patience: number }> = {
  playing: { room: 3, patience: 5 },
  known: { room: 2, patience: 1 },
  newcomer: { room: 0.5, patience: 1 },
};

export const MOST_WAITING_IN_A_LANE = 1000;
export const MOST_WAITING_WHEN_OVERRUN = 32;
export const MOST_PLAY_UNDER_WAY = 4000;

/** As many requests may be under way as were finished in this long, so each takes about this long, on any machine. */
const WINDOW_MS = 100;
export const LEAST_LIMIT = 16;
/** A request that has taken longer is waiting for a proof or another service, which says nothing of the load. */
const COUNTED_MS = 500;
const TICK_MS = 20;
/** A caller is `playing` for this long after a move, and `known` after any other answer. */
const REMEMBERED_MS = { playing: 600_000, known: 15_000 };
const CALLERS_A_GENERATION = 25_000;
/** Made once, since a stack trace is much of what a refusal costs. */
const REFUSALS = [2, 3, 4, 5].map((retryAfterSeconds) => busy("others are ahead of you", retryAfterSeconds));

/** Who has been served lately, by their token's hash. When it is full, the older half is forgotten. */
class Callers {
  private newer = new Map<string, Record<"playing" | "known", number>>();
  private older = this.newer;

  laneOf(token: string, now: number): Lane {
    const hash = hashToken(token);
    const until = this.newer.get(hash) ?? this.older.get(hash);
    if (!until) return "newcomer";
    return now < until.playing ? "playing" : now < until.known ? "known" : "newcomer";
  }

  note(token: string, lane: "playing" | "known", now: number): void {
    const hash = hashToken(token);
    const until = this.newer.get(hash) ?? this.older.get(hash) ?? { playing: 0, known: 0 };
    until[lane] = now + REMEMBERED_MS[lane];
    if (this.newer.size >= CALLERS_A_GENERATION) [this.older, this.newer] = [this.newer, new Map()];
    this.newer.set(hash, until);
  }
}

interface Waiter {
  request: IncomingMessage;
  deadline: number;
  /** False turns it away. */
  settle(isLetIn: boolean): void;
}

/** Drawn at random, so that those turned away together do not return together. */
function turnedAway(): ApiError {
  return REFUSALS[Math.floor(Math.random() * REFUSALS.length)] as ApiError;
}

export class Turnstile {
  private readonly callers = new Callers();
  private readonly lanes: Record<Lane, Waiter[]> = { playing: [], known: [], newcomer: [] };
  /** The requests that count as work under way, and since when. */
  private readonly counted = new Map<IncomingMessage, number>();
  private playUnderWay = 0;
  private finished = { window: 0, inIt: 0, before: 0 };
  private lastNewcomerAt = 0;
  private overrunUntil = 0;
  private turnsToHold = 0;
  private isTurnPlanned = false;
  private tick: NodeJS.Timeout | undefined;

  constructor(
    private readonly patienceMs: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  get waiting(): number {
    return LANES.reduce((count, lane) => count + this.lanes[lane].length, 0);
  }

  /**
   * Node accepts one connection a turn of its event loop, so long turns leave the rest, moves among them, unseen in
   * the system's queue. While connections keep coming, work that can wait is held back to keep the turns short.
   */
  noteConnection(): void {
    this.turnsToHold = 2;
    this.planTurn();
  }

  /** What a request with no token and no precedence would get at once, if anything. */
  refusalOfStranger(): ApiError | null {
    return this.isOverrun() ? turnedAway() : null;
  }

  /** Runs `work` when its turn comes, or refuses with `busy` and never runs it. */
  async pass<Reply>(
    request: IncomingMessage,
    precedence: Precedence | undefined,
    work: () => Promise<Reply>,
  ): Promise<Reply> {
    if (precedence === "probe") return work();
    const isPlay = precedence === "play";
    if (isPlay) {
      if (this.playUnderWay >= MOST_PLAY_UNDER_WAY) throw busy("too many moves are waiting", 1);
      this.playUnderWay++;
      this.counted.set(request, this.now());
    } else {
      const turn = this.enter(request, precedence === "known" ? precedence : undefined);
      if (turn && !(await turn)) throw turnedAway();
      if (precedence === "queued" && this.counted.delete(request) && this.waiting > 0) this.planTurn();
    }
    try {
      const reply = await work();
      const token = tokenAfter(request);
      if (token) this.callers.note(token, isPlay ? "playing" : "known", this.now());
      return reply;
    } finally {
      if (isPlay) this.playUnderWay--;
      this.counted.delete(request);
      this.finishedLately().inIt++;
      if (this.waiting > 0) this.planTurn();
    }
  }

  /** Null if it may go in at once. */
  private enter(request: IncomingMessage, precedence: "known" | undefined): Promise<boolean> | null {
    const now = this.now();
    const token = credentialOf(request)?.token;
    const own = token ? this.callers.laneOf(token, now) : "newcomer";
    const lane = (own === "newcomer" && precedence) || own;
    const isFirst = LANES.slice(0, LANES.indexOf(lane) + 1).every((ahead) => this.lanes[ahead].length === 0);
    if (isFirst && this.turnsToHold === 0 && this.hasRoom(lane)) {
      this.counted.set(request, now);
      return null;
    }
    if (this.lanes[lane].length >= MOST_WAITING_IN_A_LANE || (lane === "newcomer" && this.isOverrun()))
      throw turnedAway();
    this.tick ??= setTimeout(() => this.onTick(), TICK_MS);
    const deadline = now + this.patienceMs * LANE_RULES[lane].patience;
    return new Promise((settle) => this.lanes[lane].push({ request, deadline, settle }));
  }

  /** Once a newcomer has waited in vain, most others would too. So only a few may wait, until the crowd thins. */
  private isOverrun(): boolean {
    if (this.lanes.newcomer.length < MOST_WAITING_WHEN_OVERRUN || this.now() >= this.overrunUntil) return false;
    this.overrunUntil = this.now() + this.patienceMs;
    return true;
  }

  private finishedLately(): typeof this.finished {
    const window = Math.floor(this.now() / WINDOW_MS);
    const { window: last, inIt } = this.finished;
    if (window !== last) this.finished = { window, inIt: 0, before: window === last + 1 ? inIt : 0 };
    return this.finished;
  }

  private hasRoom(lane: Lane): boolean {
    const { inIt, before } = this.finishedLately();
    const limit = Math.max(LEAST_LIMIT, inIt, before) * LANE_RULES[lane].room;
    return this.counted.size < Math.max(LEAST_LIMIT, limit);
  }

  private planTurn(): void {
    if (this.isTurnPlanned) return;
    this.isTurnPlanned = true;
    setImmediate(() => {
      this.isTurnPlanned = false;
      if (this.turnsToHold > 0 && --this.turnsToHold > 0) this.planTurn();
      else this.serve(LANES);
    });
  }

  private serve(lanes: readonly Lane[]): void {
    for (const lane of lanes) {
      while (this.lanes[lane].length > 0 && this.hasRoom(lane)) this.letNextIn(lane);
    }
  }

  private letNextIn(lane: Lane): void {
    const { request, settle } = this.lanes[lane].shift() as Waiter;
    const hasLeft = request.socket.destroyed;
    if (!hasLeft) this.counted.set(request, this.now());
    if (!hasLeft && lane === "newcomer") this.lastNewcomerAt = this.now();
    settle(!hasLeft);
  }

  private onTick(): void {
    const now = this.now();
    for (const [request, since] of this.counted) {
      // One whose body is still on its way costs nothing yet, and must not keep others out.
      if (now - since > COUNTED_MS || !request.complete) this.counted.delete(request);
    }
    this.serve(this.turnsToHold > 0 ? ["playing", "known"] : LANES);
    // However busy the others keep it, the door is never quite shut.
    if (this.lanes.newcomer.length > 0 && now - this.lastNewcomerAt >= WINDOW_MS) this.letNextIn("newcomer");
    const [oldest] = this.lanes.newcomer;
    if (oldest && oldest.deadline <= now) this.overrunUntil = now + this.patienceMs;
    for (const lane of LANES) {
      const waiters = this.lanes[lane];
      while (waiters[0] && waiters[0].deadline <= now) waiters.shift()?.settle(false);
    }
    this.tick = this.waiting > 0 ? setTimeout(() => this.onTick(), TICK_MS) : undefined;
  }
}
