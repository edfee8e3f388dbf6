import { DrizzleQueryError } from "drizzle-orm";

/** A reason not to start that the operator can mend. Its message is printed alone, on one line. */
export class StartupError extends Error {}

/** The code of a statement that found the pool's queue full, and was never sent. */
export const DATABASE_BUSY = "DATABASE_BUSY";

/** Socket and driver codes, then the SQLSTATEs for a lost connection, spent resources, a shutdown, I/O and a standby. */
const AWAY = /^(E[A-Z_]{4,}|EIO|CONNECT(ION)?_\w+|\w+_TIMEOUT|08\w{3}|53\w{3}|57\w{3}|58030|25006)$/;
/** PostgreSQL has no SQLSTATE of its own for some refused writes, such as one past a limit on a file's size. */
const INTERNAL_ERROR = "XX000";
const WRITE_REFUSED = /^could not (extend|write) /;

/** The driver's own error. Drizzle's wrapper quotes the parameters, which hold secrets and must not be logged. */
export function driverError(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? error.cause : error;
}

function fieldOf(error: unknown, field: string): string {
  const cause = driverError(error);
  return typeof cause === "object" && cause !== null ? String(Reflect.get(cause, field) ?? "") : "";
}

/** A SQLSTATE, or the driver's or the system's own code. */
export function failureCode(error: unknown): string {
  return fieldOf(error, "code");
}

/** Whether the same thing may work later. */
export function isDatabaseAway(error: unknown): boolean {
  const code = failureCode(error);
  if (code === INTERNAL_ERROR) return WRITE_REFUSED.test(fieldOf(error, "message"));
  return code === DATABASE_BUSY || AWAY.test(code);
}

export function failure(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** Stops waiting after so long. The work itself goes on. */
export function within<Value>(ms: number, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    // An answer that came while this process was stalled is read first.
    const timer = setTimeout(() => setImmediate(reject, failure("ANSWER_TIMEOUT", `no answer came in ${ms} ms`)), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** One line. */
export function describeFailure(error: unknown): string {
  return (fieldOf(error, "message") || fieldOf(error, "code") || String(error)).replace(/\s+/g, " ").replace(/\.$/, "");
}

/** Whether a write referred to a row that has just been deleted. */
export function isOrphan(error: unknown): boolean {
  return fieldOf(error, "code") === "23503";
}
