import { CLOSE_CODES, MAX_BODY_BYTES, type Player, type ServerMessage } from "@dawnboard/protocol";
import { WebSocket } from "ws";
import { ApiError } from "../../platform/http/api-error.ts";

/** A client that has left this much unread is not reading. */
const MOST_UNREAD_BYTES = 1024 * 1024;

/** Who opened a socket. */
export interface Caller {
  player: Player;
  tokenHash: string;
}

/** One socket in a room. */
export class Connection extends WebSocket {
  caller: Caller | null = null;
  /** Of the last snapshot sent. */
  roomVersion = -1;
  hasAttempt = false;
  knowsOfRemoval = false;
  /** Settles once every message received so far has been answered. */
  answered: Promise<unknown> = Promise.resolve();
  private hasAnswered = true;

  /** Resolves once it has been sent its room and any attempt, or there is no more use in waiting for that. */
  served(): Promise<void> {
    return new Promise((resolve) => this.once("served", resolve).once("close", () => resolve()));
  }

  markServed(): void {
    this.emit("served");
  }

  tell(message: ServerMessage): void {
    this.tellText(JSON.stringify(message));
  }

  /** Takes bytes too, so that a broadcast is encoded once. */
  tellText(json: string | Buffer): void {
    if (this.readyState === WebSocket.OPEN) this.dropIfNotReading();
    if (this.readyState === WebSocket.OPEN) this.send(json, { binary: false });
  }

  dropIfNotReading(): void {
    if (this.bufferedAmount > MOST_UNREAD_BYTES) this.terminate();
  }

  refuse({ detail }: ApiError, about?: string): void {
    this.tell({ type: "error", error: detail, about });
  }

  dismiss(error: ApiError, code: number): void {
    this.refuse(error);
    this.close(code);
    this.markServed();
  }

  /** Pings, which keeps a proxy from dropping an idle socket, or ends a socket that let the last ping go by. */
  checkPulse(): void {
    if (!this.hasAnswered) {
      this.terminate();
      return;
    }
    this.hasAnswered = false;
    this.once("pong", () => {
      this.hasAnswered = true;
    });
    this.ping();
  }

  /** `ws` closes by itself at an oversized message, and this is the only chance to say why. */
  override close(code?: number, reason?: string | Buffer): void {
    if (code === CLOSE_CODES.tooLarge) {
      this.refuse(new ApiError("too-large", `The message is larger than the limit of ${MAX_BODY_BYTES / 1024} KiB.`));
    }
    super.close(code, reason);
  }
}
