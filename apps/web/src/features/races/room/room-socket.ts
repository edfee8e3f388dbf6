import { CLOSE_CODES, type OutgoingMessage, type ServerMessage } from "@dawnboard/protocol";
import { signal } from "@preact/signals";
import { api } from "../../../lib/api.ts";
import { serverClock } from "../../../lib/clock.ts";
import { asFailure } from "../../../lib/failure.ts";
import { PATIENCE_MS, PING_EVERY_MS, retryDelayMs } from "./retry.ts";

/** How many sockets in a row must fail while HTTP answers. One that has worked before gets more benefit of the doubt. */
const BLOCKED_AFTER = { neverOpened: 2, onceOpened: 5 };

/** Why the server wants no reconnection. */
export type Dismissal = "closed" | "crowded" | "replaced";
export type Link = "connecting" | "open" | "reconnecting" | "blocked" | Dismissal;

const DISMISSALS: Partial<Record<number, Dismissal>> = {
  [CLOSE_CODES.roomClosed]: "closed",
  [CLOSE_CODES.tooManySpectators]: "crowded",
  [CLOSE_CODES.replaced]: "replaced",
};

interface Listener {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  /** Nothing sent so far will be answered. */
  onDrop(): void;
}

/** A room's socket, opened again whenever it closes or falls silent. */
export class RoomSocket {
  readonly link = signal<Link>("connecting");
  private readonly code: string;
  private readonly listener: Listener;
  private socket: WebSocket | null = null;
  private failures = 0;
  private refusals = 0;
  private hasOpened = false;
  /** The timer holds a retry. */
  private isResting = false;
  /** Null unless a pong is awaited. */
  private pingedAt: number | null = null;
  /** The one thing that is due: a retry, a ping, or the end of patience. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string, listener: Listener) {
    this.code = code;
    this.listener = listener;
  }

  /** Replaces any socket that is open. */
  connect(): void {
    this.disconnect();
    if (!this.isDown()) this.link.value = "connecting";
    const path = api.url("/races/{code}/socket", { params: { code: this.code } });
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    this.socket = socket;
    this.plan(PATIENCE_MS, () => this.onClose());
    socket.onopen = (): void => {
      this.hasOpened = true;
      this.refusals = 0;
      this.link.value = "open";
      this.ping();
      this.listener.onOpen();
    };
    socket.onmessage = (event: MessageEvent<string>): void => this.hear(JSON.parse(event.data));
    socket.onclose = ({ code }): void => this.onClose(code);
  }

  disconnect(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.isResting = false;
    this.socket = null;
    this.pingedAt = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.listener.onDrop();
  }

  /** False if there is no open socket to send it on. */
  send(message: OutgoingMessage): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  /** Cuts a back-off short, or checks a socket that may have died while the device slept. */
  wake(): void {
    if (this.isDown()) this.connect();
    else if (this.link.peek() === "open") this.ping();
  }

  private isDown(): boolean {
    return this.link.peek() === "reconnecting" || this.link.peek() === "blocked";
  }

  private plan(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }

  private ping(): void {
    if (this.pingedAt !== null || !this.send({ type: "ping" })) return;
    this.pingedAt = performance.now();
    this.plan(PATIENCE_MS, () => this.retryLater());
  }

  private hear(message: ServerMessage): void {
    const isPong = message.type === "pong";
    if (isPong && this.pingedAt !== null) {
      serverClock.observe(Date.parse(message.serverTime), performance.now() - this.pingedAt);
    }
    if (isPong || (message.type === "error" && message.about === "ping")) {
      this.pingedAt = null;
      this.plan(PING_EVERY_MS, () => this.ping());
      return;
    }
    // Not at opening, or a server that accepts sockets only to drop them would be hammered.
    if (message.type === "room") this.failures = 0;
    this.listener.onMessage(message);
  }

  private onClose(code = 0): void {
    const dismissal = DISMISSALS[code];
    if (dismissal) {
      this.dismiss(dismissal);
      return;
    }
    if (this.link.peek() !== "open") void this.findCause();
    this.retryLater();
  }

  /** A browser does not say why an upgrade failed, so HTTP is asked whether the room is there, and the server free. */
  private async findCause(): Promise<void> {
    const failure = await api.get("/races/{code}", { params: { code: this.code } }).then(() => null, asFailure);
    if (failure?.code === "not-found") return this.dismiss("closed");
    if (!this.isDown()) return;
    if (failure?.retryAfterMs && this.isResting)
      this.plan(retryDelayMs(this.failures - 1, failure.retryAfterMs), () => this.connect());
    this.refusals = failure ? 0 : this.refusals + 1;
    const isBlocked = this.refusals >= (this.hasOpened ? BLOCKED_AFTER.onceOpened : BLOCKED_AFTER.neverOpened);
    this.link.value = isBlocked ? "blocked" : "reconnecting";
  }

  private dismiss(why: Dismissal): void {
    this.disconnect();
    this.link.value = why;
  }

  private retryLater(): void {
    this.disconnect();
    if (!this.isDown()) this.link.value = "reconnecting";
    this.isResting = true;
    this.plan(retryDelayMs(this.failures++), () => this.connect());
  }
}
