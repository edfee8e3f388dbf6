import type { Duplex } from "node:stream";
import { type ApiError, busy } from "../../platform/http/api-error.ts";
import type { Seat } from "../store/presence.ts";

export const UPGRADES = {
  /** Enough to share their statements, and few enough that a move is not long behind them. */
  atOnce: 32,
  waiting: 500,
  /** Less than the 8 s after which the page gives a socket up. */
  waitMs: 5000,
};
const RETRY_AFTER_S = 2;
const ROLL_KEPT_MS = 5000;

/** An upgrade that has cost no query yet. */
export interface Arrival {
  socket: Duplex;
  /** Its room and token, unchecked. */
  key: string;
  /** Resolves once the socket has what it came for, or has been refused. Never rejects. */
  enter(): Promise<void>;
  refuse(error: ApiError): void;
}

function crowded(): ApiError {
  return busy("too many sockets are waiting to connect", RETRY_AFTER_S);
}

/** Lets sockets in a few at a time, racers first, so that a crowd that reconnects holds up nobody who is playing. */
export class Doorway {
  /** Oldest first, each with the function that takes it out of the queue. */
  private readonly waiting = new Map<Arrival, () => void>();
  private readonly entering = new Set<Arrival>();
  /** Who is racing, by key. It is read only while there is a queue, and decides nothing but the order. */
  private roll = new Map<string, Seat>();
  private rollReading: Promise<void> | null = null;
  private rollReadAt = Number.NEGATIVE_INFINITY;
  private readonly refusedRacers = new Map<string, Seat>();
  private readonly refusingUntil = { racer: 0, other: 0 };

  constructor(
    private readonly readRoll: () => Promise<Map<string, Seat>>,
    private readonly bounds = UPGRADES,
  ) {}

  arrive(arrival: Arrival): void {
    if (this.entering.size < this.bounds.atOnce) {
      void this.letIn(arrival);
      return;
    }
    this.renewRoll();
    this.queue(arrival);
    if (this.waiting.size <= this.bounds.waiting) return;
    this.turnAway([...this.waiting.keys()].findLast(({ key }) => !this.roll.has(key)) ?? arrival);
  }

  /** A browser hides why an upgrade failed, so the request with which a page asks is refused alike. */
  refuseIfCrowded(key: string): void {
    if (performance.now() < this.refusingUntil[this.kindOf(key)]) throw crowded();
  }

  /** The racers who are at the door, or have been turned away since the last call. Their absence is the server's doing. */
  async keptOut(): Promise<Seat[]> {
    await this.rollReading;
    const present = [...this.waiting.keys(), ...this.entering].flatMap(({ key }) => this.roll.get(key) ?? []);
    const refused = [...this.refusedRacers.values()];
    this.refusedRacers.clear();
    return [...present, ...refused];
  }

  turnAllAway(): void {
    for (const arrival of this.waiting.keys()) this.turnAway(arrival);
  }

  private kindOf(key: string): "racer" | "other" {
    return this.roll.has(key) ? "racer" : "other";
  }

  private queue(arrival: Arrival): void {
    const { socket } = arrival;
    const patience = setTimeout(() => this.turnAway(arrival), this.bounds.waitMs);
    const leave = (): void => {
      this.waiting.delete(arrival);
      clearTimeout(patience);
      socket.off("end", hangUp).off("close", hangUp);
    };
    // The server keeps a socket half open after its peer has closed it.
    const hangUp = (): void => {
      leave();
      socket.destroy();
    };
    socket.on("end", hangUp).on("close", hangUp);
    this.waiting.set(arrival, leave);
  }

  private turnAway(arrival: Arrival): void {
    this.waiting.get(arrival)?.();
    const seat = this.roll.get(arrival.key);
    if (seat) this.refusedRacers.set(arrival.key, seat);
    this.refusingUntil[this.kindOf(arrival.key)] = performance.now() + RETRY_AFTER_S * 1000;
    arrival.refuse(crowded());
  }

  private async letIn(arrival: Arrival): Promise<void> {
    this.waiting.get(arrival)?.();
    this.entering.add(arrival);
    await arrival.enter();
    this.entering.delete(arrival);
    const waiting = [...this.waiting.keys()];
    const next = waiting.find(({ key }) => this.roll.has(key)) ?? waiting[0];
    if (next) void this.letIn(next);
  }

  private renewRoll(): void {
    if (this.rollReading || performance.now() - this.rollReadAt < ROLL_KEPT_MS) return;
    this.rollReading = this.readRoll()
      // The older roll serves, and those who are entering report the outage.
      .catch(() => this.roll)
      .then((roll) => {
        this.roll = roll;
        this.rollReadAt = performance.now();
        this.rollReading = null;
      });
  }
}
