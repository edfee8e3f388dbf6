// The page imports these as values, so this file must stay free of zod.
import type { RefusalCode } from "@dawnboard/engine";

export const MAX_BODY_BYTES = 512 * 1024;
export const MAX_BODY_DEPTH = 16;
export const NAME_LENGTH = { min: 2, max: 24 } as const;
export const TITLE_LENGTH = 100;
export const SEED_LENGTH = 200;
export const REASON_LENGTH = 500;
/** Rows in a page of results or players, and results in one decision. */
export const MODERATION_PAGE = 100;
/** Of a puzzle's data, and of a link both before and after it is inflated. */
export const MAX_IMPORT_LENGTH = 256 * 1024;
export const SCHEDULE_LIMITS = {
  bytes: 5 * 1024 * 1024,
  rows: 5000,
  unpacked: 16 * 1024 * 1024,
  cells: 2_000_000,
} as const;
export const PAGE_SIZE = { usual: 50, max: 100 } as const;
export const MAX_CELLS_A_MOVE = 81;

export const RACE_LIMITS = {
  seats: 50,
  spectators: 200,
  minutes: { min: 1, usual: 30, max: 180 },
  rounds: { min: 2, max: 15 },
  openRoomsAPlayer: 20,
  socketsAPlayer: 8,
} as const;

export const LEAGUE_LIMITS = { members: 200, leaguesAPlayer: 20, nameLength: 40 } as const;
export const SEASON_LIMITS = { days: 366, aLeague: 120 } as const;

/** A duel waits while it is open and nobody but its maker has started it. */
export const DUEL_LIMITS = { days: 7, waitingAPlayer: 20 } as const;
export const MOST_RIVALS = 5;

export const WEBHOOK_FORMATS = ["discord", "slack", "teams", "json"] as const;
export const WEBHOOK_TYPES = [
  "day.opened",
  "day.last-call",
  "challenge.final",
  "event.opened",
  "season.ended",
] as const;
export const WEBHOOK_LIMITS = { count: 20, nameLength: 40, urlLength: 2000 } as const;
export const SITE_LIMITS = { nameLength: 40, logoBytes: 512 * 1024, logoPixels: 2048, uses: 100_000 } as const;

export const ACCOUNT_LIMITS = { passwordLength: { min: 8, max: 200 }, transferMinutes: 10, devices: 50 } as const;

/** On every API reply, in ISO 8601, so that a client can show the server's clock instead of its own. */
export const SERVER_TIME_HEADER = "x-server-time";

/** Carries a bearer token, percent-encoded, past a proxy that needs `Authorization` for a password of its own. */
export const TOKEN_HEADER = "x-dawnboard-token";

/** Optional: the id of the player whom the client takes the caller to be. */
export const PLAYER_HEADER = "x-player-id";

export const IDEMPOTENCY_KEY = { header: "idempotency-key", maxLength: 255, minLengthWithoutToken: 36 } as const;

/** The status of each error. The engine's refusals, which are not listed here, are all 422. */
export const ERROR_STATUS = {
  "malformed-json": 400,
  "too-deep": 400,
  "invalid-input": 400,
  "invalid-name": 400,
  "obscene-name": 400,
  unauthenticated: 401,
  "wrong-sign-in": 401,
  "wrong-password": 403,
  "foreign-origin": 403,
  "not-admin": 403,
  banned: 403,
  "not-final": 403,
  "not-host": 403,
  "private-address": 403,
  "not-owner": 403,
  "not-started": 403,
  "not-seated": 403,
  "removed-from-room": 403,
  "invitation-needed": 403,
  "invitation-unknown": 403,
  "invitation-spent": 403,
  "invitation-expired": 403,
  "invitation-revoked": 403,
  "removed-member": 403,
  "not-found": 404,
  "wrong-code": 404,
  "name-taken": 409,
  "guest-has-results": 409,
  "player-changed": 409,
  "outcome-unknown": 409,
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
  "season-overlap": 409,
  "too-many-seasons": 409,
  "too-many-duels": 409,
  "too-many-webhooks": 409,
  "has-attempts": 409,
  "challenge-closed": 409,
  "puzzle-at-stake": 409,
  "rerolled-board": 409,
  "times-fixed": 409,
  "changed-meanwhile": 409,
  "already-decided": 409,
  "never-ranked": 409,
  "too-large": 413,
  "key-reused": 422,
  "no-hints": 422,
  "unknown-push-service": 422,
  "bad-logo": 422,
  "bad-schedule": 422,
  "unsound-board": 422,
  "unsupported-rule": 422,
  "unreadable-import": 422,
  "too-fast": 429,
  internal: 500,
  "database-away": 503,
  busy: 503,
} as const;

export type RequestErrorCode = keyof typeof ERROR_STATUS;
export type ErrorCode = RequestErrorCode | RefusalCode;

/** Why the server closed a race socket. After any code below 4000, a client should reconnect. */
export const CLOSE_CODES = {
  /** The token has ended since the socket opened. A browser that reconnects only watches. */
  signedOut: 1008,
  tooLarge: 1009,
  restarting: 1012,
  /** The room was swept, or a quick match fell through. */
  roomClosed: 4404,
  tooManySpectators: 4409,
  /** The player opened too many others since. */
  replaced: 4429,
} as const;

/** How each ruling leaves a result. */
export const STANDING_AFTER = { approve: "ranked", hold: "held", reject: "unranked", disqualify: "unranked" } as const;
