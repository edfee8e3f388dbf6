// A journey is a new player who solves the ONDA daily and reads their rank, on a connection and an address of their own.
import { randomUUID } from "node:crypto";
import { solve } from "@dawnboard/engine";
import { type OndaBoard, onda, type Stone } from "@dawnboard/engine/onda";
import type { Attempt, DailyReply, NewPlayerReply } from "@dawnboard/protocol";
import type { Env } from "../../support/settings.ts";
import { atPace } from "../harness/clients.ts";
import { addressOf, type Call, DEFAULT_LIMITS, Line, Refusal } from "../harness/line.ts";
import { clockAhead } from "../harness/process.ts";

/** Its ONDA has four or five stones. */
export const WEDNESDAY = "2030-01-09";
const PATIENCE_MS = 15_000;

/** The default limits, and the same boards on whatever day it is run. */
export function crowdSettings(): Env {
  return { ...DEFAULT_LIMITS, ...clockAhead(Date.parse(`${WEDNESDAY}T12:00Z`) - Date.now()) };
}

export interface Journey {
  beganAt: number;
  endedAt: number;
  /** `turned away` is a 503 with `Retry-After` to its first request, and `cut short` is one to a later request. */
  outcome: "completed" | "turned away" | "cut short" | "timed out";
}

export type Ask = <Reply>(call: Call) => Promise<Reply>;

/** By board, as JSON. */
const solutions = new Map<string, Stone[]>();

/** The day, the start, a request for each stone, and the rank. Gives the day and the board that it met. */
export async function playOnda(ask: Ask): Promise<string> {
  const { date, challenges } = await ask<DailyReply>({ path: "/daily" });
  const challenge = `/challenges/${challenges.find(({ game }) => game === "onda")?.id}`;
  const { id, board } = await ask<Attempt>({ path: `${challenge}/attempts`, json: "" });
  const met = JSON.stringify(board);
  const stones = solutions.get(met) ?? solve(onda, board as OndaBoard).solution ?? [];
  solutions.set(met, stones);
  for (const [from, stone] of stones.entries()) {
    await ask({ path: `/attempts/${id}/moves`, json: JSON.stringify({ from, moves: [{ type: "place", ...stone }] }) });
  }
  const { me } = await ask<{ me: unknown }>({ path: `${challenge}/leaderboard` });
  if (!me) throw new Error("A player has no rank.");
  return `${date} ${met}`;
}

let addresses = 0;

/** As the page does it, with an `Idempotency-Key`. Gives the way to go on as that player. */
export async function newPlayer(line: Line): Promise<Pick<Call, "token" | "headers">> {
  const headers = addressOf(++addresses);
  const keyed = `${headers}idempotency-key: ${randomUUID()}\r\n`;
  const { token } = await line.read<NewPlayerReply>({ path: "/players", json: "{}", headers: keyed });
  return { token, headers };
}

async function journey(url: string, moveDelays: number[]): Promise<Journey> {
  const beganAt = performance.now();
  const line = Line.dial(url);
  let outcome: Journey["outcome"] = "turned away";
  let isLate = false;
  const patience = setTimeout(() => {
    isLate = true;
    line.close();
  }, PATIENCE_MS);
  try {
    const player = await newPlayer(line);
    outcome = "cut short";
    await playOnda(async <Reply>(call: Call) => {
      const sentAt = performance.now();
      return line.read<Reply>({ ...call, ...player }).finally(() => {
        if (call.path.endsWith("/moves")) moveDelays.push(performance.now() - sentAt);
      });
    });
    outcome = "completed";
  } catch (error) {
    if (isLate) outcome = "timed out";
    else if (!(error instanceof Refusal && error.status === 503 && error.retryAfterSeconds > 0)) throw error;
  } finally {
    clearTimeout(patience);
    line.close();
  }
  return { beganAt, endedAt: performance.now(), outcome };
}

/** Journeys that arrive at an even pace, whether or not the server keeps up. */
export class Crowd {
  readonly ended: Journey[] = [];
  readonly moveDelays: number[] = [];
  private readonly underWay = new Set<Promise<unknown>>();
  private failure: unknown;

  constructor(private readonly url: string) {}

  /** Returns when the last has arrived. */
  arrive(perSecond: number, seconds: number): Promise<void> {
    return atPace(Math.round(perSecond * seconds), 1000 / perSecond, () => {
      const going: Promise<unknown> = journey(this.url, this.moveDelays)
        .then(
          (ended) => this.ended.push(ended),
          (error) => (this.failure ??= error),
        )
        .finally(() => this.underWay.delete(going));
      this.underWay.add(going);
    });
  }

  /** Fails if any journey met an answer that overload does not explain. */
  async leave(): Promise<void> {
    await Promise.all(this.underWay);
    if (this.failure) throw this.failure;
  }

  completedPerSecond(from: number, to: number): number {
    const within = this.ended.filter(
      ({ outcome, endedAt }) => outcome === "completed" && endedAt >= from && endedAt < to,
    );
    return (within.length * 1000) / (to - from);
  }
}

const RAMP = { first: 30, factor: 1.3, settleSeconds: 1, seconds: 3, keepsUp: 0.9 };

/** Raises the pace until the server has fallen behind twice running. Gives the most that it completed in any step. */
export async function findCeiling(url: string): Promise<number> {
  const crowd = new Crowd(url);
  let ceiling = 0;
  for (let pace = RAMP.first, behind = 0; behind < 2; pace *= RAMP.factor) {
    await crowd.arrive(pace, RAMP.settleSeconds);
    const from = performance.now();
    await crowd.arrive(pace, RAMP.seconds);
    const completed = crowd.completedPerSecond(from, performance.now());
    // A step that clears an earlier one's backlog does not count for more than it offered.
    ceiling = Math.max(ceiling, Math.min(completed, pace));
    behind = completed < RAMP.keepsUp * pace ? behind + 1 : 0;
  }
  await crowd.leave();
  return ceiling;
}
