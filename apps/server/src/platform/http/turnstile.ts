// Keeps the work under way to what the machine can finish soon, so that a move never waits behind a crowd.
import type { IncomingMessage } from "node:http";
import { type ApiError, busy } from "./api-error.ts";
import { Callers, LANES, type Lane } from "./callers.ts";
import { credentialOf, tokenAfter } from "./credentials.ts";

/**
 * What a route asks for, whoever calls it. `play` and `probe` queue behind nobody, and `known` waits as a known caller does.
 * `queued` waits as usual, but then keeps nobody out, since it goes on to wait in a bounded queue of its own.
 */
export type Precedence = "play" | "probe" | "known" | "queued";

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
/** The longest that those who are in are held back while connections keep coming. */
export const LONGEST_HOLD_MS = 3 * TICK_MS;
/** Made once, since a stack trace is much of what a refusal costs. */
const REFUSALS = [2, 3, 4, 5].map((retryAfterSeconds) => busy("others are ahead of you", retryAfterSeconds));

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
  /** Until then a crowd is known to be at the door, and work starts once a tick, so that more of it shares a statement. */
  private overrunUntil = 0;
  /** The moves that wait for that. */
  private readonly gathered: (() => void)[] = [];
  private servedAt = 0;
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
    return this.isTooLate() ? turnedAway() : null;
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
      if (this.now() < this.overrunUntil) await this.nextStart();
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
    if (isFirst && this.turnsToHold === 0 && now >= this.overrunUntil && this.hasRoom(lane)) {
      this.counted.set(request, now);
      return null;
    }
    if (this.lanes[lane].length >= MOST_WAITING_IN_A_LANE || (lane === "newcomer" && this.isTooLate()))
      throw turnedAway();
    this.tick ??= setTimeout(() => this.onTick(), TICK_MS);
    const deadline = now + this.patienceMs * LANE_RULES[lane].patience;
    return new Promise((settle) => this.lanes[lane].push({ request, deadline, settle }));
  }

  /** Once a newcomer has waited in vain, most others would too. So only a few may wait, until the crowd thins. */
  private isTooLate(): boolean {
    if (this.lanes.newcomer.length < MOST_WAITING_WHEN_OVERRUN || this.now() >= this.overrunUntil) return false;
    this.overrunUntil = this.now() + this.patienceMs;
    return true;
  }

  private nextStart(): Promise<void> {
    this.tick ??= setTimeout(() => this.onTick(), TICK_MS);
    return new Promise((resolve) => this.gathered.push(resolve));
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
      else if (this.now() >= this.overrunUntil || this.now() >= this.servedAt + TICK_MS) this.serve(LANES);
    });
  }

  private serve(lanes: readonly Lane[]): void {
    this.servedAt = this.now();
    for (const start of this.gathered.splice(0)) start();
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
    if (this.turnsToHold === 0) this.planTurn();
    else if (now >= this.servedAt + LONGEST_HOLD_MS) this.serve(["playing", "known"]);
    // However busy the others keep it, the door is never quite shut.
    if (this.lanes.newcomer.length > 0 && now - this.lastNewcomerAt >= WINDOW_MS) this.letNextIn("newcomer");
    const [oldest] = this.lanes.newcomer;
    if (oldest && oldest.deadline <= now) this.overrunUntil = now + this.patienceMs;
    for (const lane of LANES) {
      const waiters = this.lanes[lane];
      while (waiters[0] && waiters[0].deadline <= now) waiters.shift()?.settle(false);
    }
    this.tick = this.waiting + this.gathered.length > 0 ? setTimeout(() => this.onTick(), TICK_MS) : undefined;
  }
}
