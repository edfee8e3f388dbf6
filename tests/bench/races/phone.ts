import type { Move } from "@dawnboard/engine";
import type { Attempt, OutgoingMessage, Room, ServerMessage } from "@dawnboard/protocol";
import { WebSocket } from "ws";
import { PATIENCE_MS, PING_EVERY_MS, retryDelayMs } from "../../../apps/web/src/features/races/room/retry.ts";
import { Refusal } from "../harness/line.ts";
import type { Person } from "./people.ts";

/** Where the server is, or null while it is down, and what its clients have met. */
export class Site {
  readonly ackWaits: number[] = [];
  readonly errors: string[] = [];
  /** Upgrades that were answered with 503. */
  refusals = 0;

  constructor(public url: string | null) {}
}

/** A racer who keeps a socket as the page does, with its back-off and patience, and sends again what the log lacks. */
export class Phone {
  room: Room | null = null;
  /** Null until this socket has brought it. */
  attempt: Attempt | null = null;
  attemptAt = 0;
  readonly made: Move[] = [];
  acknowledged = 0;
  private socket: WebSocket | null = null;
  private sentAt: number | null = null;
  private failures = 0;
  private hasLeft = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly site: Site,
    readonly person: Person,
    private readonly code: string,
  ) {
    this.connect();
  }

  connect(): void {
    this.drop();
    const { url } = this.site;
    if (!url) {
      this.retryLater();
      return;
    }
    const socket = new WebSocket(`${url}/api/v1/races/${this.code}/socket`, { headers: this.person.socketHeaders });
    this.socket = socket;
    let hasOpened = false;
    const fail = (): void => {
      if (!hasOpened) void this.findCause(url);
      this.retryLater();
    };
    this.plan(PATIENCE_MS, fail);
    socket.on("error", ({ message }) => {
      if (message.endsWith(": 503")) this.site.refusals++;
    });
    socket.on("close", fail).on("message", (data) => this.hear(JSON.parse(String(data))));
    socket.on("open", () => {
      hasOpened = true;
      this.ping();
    });
  }

  send(message: OutgoingMessage): void {
    this.socket?.send(JSON.stringify(message));
  }

  move(move: Move): void {
    this.made.push(move);
    this.sendMoves();
  }

  leave(): void {
    this.hasLeft = true;
    this.drop();
  }

  private sendMoves(): void {
    if (!this.attempt || this.sentAt !== null || this.acknowledged === this.made.length) return;
    this.sentAt = performance.now();
    this.send({ type: "moves", from: this.acknowledged, moves: this.made.slice(this.acknowledged) });
  }

  private hear(message: ServerMessage): void {
    if (message.type === "room") {
      this.room = message.room;
      this.failures = 0;
    } else if (message.type === "attempt") {
      if (message.attempt.events.length < this.acknowledged) this.site.errors.push("An acknowledged move was lost.");
      this.attempt = message.attempt;
      this.attemptAt = performance.now();
    } else if (message.type === "ack") {
      this.acknowledged = message.from + message.events.length;
      this.endWait();
    } else if (message.type === "pong") this.plan(PING_EVERY_MS, () => this.ping());
    else if (message.type === "error") this.site.errors.push(message.error.message);
    this.sendMoves();
  }

  private endWait(): void {
    if (this.sentAt !== null) this.site.ackWaits.push(performance.now() - this.sentAt);
    this.sentAt = null;
  }

  private ping(): void {
    this.send({ type: "ping" });
    this.plan(PATIENCE_MS, () => this.retryLater());
  }

  private async findCause(url: string): Promise<void> {
    if (url !== this.site.url) return;
    const failure = await this.person.askOnce(url, `/races/${this.code}`).catch((error: unknown) => error);
    if (failure instanceof Refusal && failure.retryAfterSeconds && !this.socket && !this.hasLeft)
      this.plan(retryDelayMs(this.failures - 1, 1000 * failure.retryAfterSeconds), () => this.connect());
  }

  private retryLater(): void {
    this.drop();
    this.plan(retryDelayMs(this.failures++), () => this.connect());
  }

  /** A move that is never answered has waited until now. */
  private drop(): void {
    clearTimeout(this.timer);
    this.endWait();
    for (const event of ["close", "message"]) this.socket?.removeAllListeners(event);
    this.socket?.terminate();
    this.socket = this.attempt = null;
  }

  private plan(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}
