import type { RefusalCode } from "@dawnboard/engine";

/** The status of each error. The engine's refusals, which are not listed here, are all 422. */
export const ERROR_STATUS = {
  "malformed-json": 400,
  "too-deep": 400,
  "invalid-input": 400,
  "invalid-name": 400,
  unauthenticated: 401,
  "wrong-sign-in": 401,
  "wrong-password": 403,
  "foreign-origin": 403,
  "not-admin": 403,
  "not-final": 403,
  "not-host": 403,
  "not-owner": 403,
  "not-seated": 403,
  "removed-from-room": 403,
  "not-found": 404,
  "wrong-code": 404,
  "name-taken": 409,
  "guest-has-results": 409,
  "log-gap": 409,
  "log-conflict": 409,
  "room-full": 409,
  "race-started": 409,
  "race-not-started": 409,
  "race-not-finished": 409,
  "too-few-players": 409,
  "nobody-solved": 409,
  "too-many-rooms": 409,
  "league-full": 409,
  "too-many-leagues": 409,
  "too-large": 413,
  "no-hints": 422,
  "too-fast": 429,
  internal: 500,
  "database-away": 503,
} as const;

export type RequestErrorCode = keyof typeof ERROR_STATUS;
export type ErrorCode = RequestErrorCode | RefusalCode;
