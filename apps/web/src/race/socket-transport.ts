import type { Move } from "@dawnboard/engine";
import type { Attempt, ClientMessage, MovesReply } from "@dawnboard/protocol";
import { Failure } from "../api/failure.ts";
import { httpTransport } from "../queue/http-transport.ts";
import type { MoveTransport } from "../queue/transport.ts";
import type { RoomSocket } from "./room-socket.ts";

/** Carries a race's moves on the room's socket. A queue sends one batch at a time, so one answer is awaited. */
export class SocketTransport implements MoveTransport {
  private socket: RoomSocket | null;
  private readonly http: MoveTransport;
  private awaited: { resolve(reply: MovesReply): void; reject(failure: Failure): void } | null = null;

  constructor(socket: RoomSocket, attemptId: string) {
    this.socket = socket;
    this.http = httpTransport(attemptId);
  }

  send(from: number, moves: Move[]): Promise<MovesReply> {
    if (!this.socket) return this.http.send(from, moves);
    // A queue knows no game, so its moves have a looser type than the protocol's.
    const message = { type: "moves", from, moves } as ClientMessage;
    if (!this.socket.send(message)) return Promise.reject(new Failure("unreachable"));
    return new Promise((resolve, reject) => {
      this.awaited = { resolve, reject };
    });
  }

  fetchAttempt(): Promise<Attempt> {
    return this.http.fetchAttempt();
  }

  settle(answer: MovesReply | Failure): void {
    if (answer instanceof Failure) this.awaited?.reject(answer);
    else this.awaited?.resolve(answer);
    this.awaited = null;
  }

  /** The player has left the room's screen. Moves still unsent go by HTTP. */
  leaveSocket(): void {
    this.socket = null;
  }
}
