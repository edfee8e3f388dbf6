import type { Move } from "@dawnboard/engine";
import type { Attempt, MovesReply } from "@dawnboard/protocol";

/** How one attempt's moves reach the server. Both calls must settle, and reject with a `Failure`. */
export interface MoveTransport {
  send(from: number, moves: Move[]): Promise<MovesReply>;
  fetchAttempt(): Promise<Attempt>;
}
