import { ERROR_STATUS, type ErrorCode, type ErrorDetail, type InputProblem } from "@dawnboard/protocol";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Logger } from "pino";
import type { z } from "zod";
import { DATABASE_BUSY, describeFailure, driverError, failureCode, isDatabaseAway, isOrphan } from "../errors.ts";

const STATUS: Partial<Record<ErrorCode, ContentfulStatusCode>> = ERROR_STATUS;

export function statusOf(code: ErrorCode): ContentfulStatusCode {
  return STATUS[code] ?? 422;
}

type Extra = Omit<ErrorDetail, "code" | "message"> & { retryAfterSeconds?: number };

/** Every refusal that a client sees. */
export class ApiError extends Error {
  readonly detail: ErrorDetail;
  readonly status: ContentfulStatusCode;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ErrorCode, message: string, { retryAfterSeconds, ...more }: Extra = {}) {
    super(message);
    this.detail = { code, message, ...more };
    this.status = statusOf(code);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** For work that finds its queue full. Nothing of it has been done, so it is safe to send again. */
export function busy(cause: string, retryAfterSeconds = 2): ApiError {
  return new ApiError("busy", `The server is busy: ${cause}. Try again shortly.`, { retryAfterSeconds });
}

/** What a client may know of a failure. Anything unexpected is logged and not described. */
export function toApiError(error: unknown, logger: Logger): ApiError {
  if (error instanceof ApiError) return error;
  if (failureCode(error) === DATABASE_BUSY) return busy(describeFailure(error));
  if (isDatabaseAway(error)) {
    logger.warn({ cause: describeFailure(error) }, "the database is away");
    return new ApiError("database-away", "The database does not answer. Try again shortly.", { retryAfterSeconds: 2 });
  }
  if (isOrphan(error)) return new ApiError("not-found", "Something that this needs has just been deleted or replaced.");
  const cause = driverError(error);
  logger.error({ cause: describeFailure(error), stack: cause instanceof Error ? cause.stack : undefined }, "failure");
  return new ApiError("internal", "The server failed. Its log has the cause.");
}

function problemOf(field: string, issue: z.core.$ZodIssue | undefined): InputProblem {
  if (issue?.code === "too_small") {
    return { field, kind: issue.origin === "string" ? "too-short" : "too-small", limit: Number(issue.minimum) };
  }
  if (issue?.code === "too_big") {
    return { field, kind: issue.origin === "string" ? "too-long" : "too-big", limit: Number(issue.maximum) };
  }
  return { field, kind: "invalid" };
}

/** Checks input against its schema, naming the first field at fault. */
export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown, source: string): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  const message = `Invalid ${source}${field}: ${issue?.message.replace(/^Invalid input: /, "")}.`;
  throw new ApiError("invalid-input", message, { input: problemOf(source + field, issue) });
}
