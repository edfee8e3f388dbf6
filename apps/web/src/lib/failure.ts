import type { ErrorCode, InputProblem, PuzzleProblem } from "@dawnboard/protocol";

export type FailureCode = ErrorCode | "unreachable" | "signed-out";

const PASSING: readonly FailureCode[] = ["unreachable", "too-fast", "database-away", "busy", "internal"];

const RETRY_MS = { first: 500, longest: 15_000 };

interface FailureDetail {
  message?: string;
  index?: number;
  input?: InputProblem;
  puzzle?: PuzzleProblem;
  retryAfterMs?: number;
}

/** A request that the server refused or never answered, over any transport. */
export class Failure extends Error {
  readonly code: FailureCode;
  /** The place in its batch of the move at fault. */
  readonly index: number | undefined;
  readonly input: InputProblem | undefined;
  readonly puzzle: PuzzleProblem | undefined;
  readonly retryAfterMs: number;

  /** The message is the server's own, in English, and is empty if there was no reply. */
  constructor(code: FailureCode, { message = "", index, input, puzzle, retryAfterMs = 0 }: FailureDetail = {}) {
    super(message);
    this.code = code;
    this.index = index;
    this.input = input;
    this.puzzle = puzzle;
    this.retryAfterMs = retryAfterMs;
  }

  /** Whether the same request may succeed later. */
  get isPassing(): boolean {
    return PASSING.includes(this.code);
  }

  /** The server has turned the request away for now, and said when to come back. */
  get asksToWait(): boolean {
    return this.retryAfterMs > 0 && (this.code === "busy" || this.code === "database-away");
  }

  /** How long to wait before the next try. The jitter keeps a classroom from retrying in step. */
  backOffMs(earlierFailures: number): number {
    const backOff = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** earlierFailures);
    const asked = this.retryAfterMs + (this.asksToWait ? 1000 * Math.random() : 0);
    return Math.max(asked, backOff * (1 - Math.random() / 4));
  }
}

export function asFailure(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure("internal");
}

export function isAboutName(failure: Failure | null): boolean {
  return failure?.code === "invalid-name" || failure?.code === "obscene-name" || failure?.code === "name-taken";
}
