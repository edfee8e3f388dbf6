export const MAX_BODY_BYTES = 512 * 1024;
export const MAX_BODY_DEPTH = 16;
export const NAME_LENGTH = { min: 2, max: 24 } as const;
export const TITLE_LENGTH = 100;
export const SEED_LENGTH = 200;
export const REASON_LENGTH = 500;
/** Rows in a page of results or players, and results in one decision. */
export const MODERATION_PAGE = 100;
/** Of f-puzzles JSON, and of a link both before and after it is inflated. */
export const MAX_IMPORT_LENGTH = 256 * 1024;
export const SCHEDULE_LIMITS = { bytes: 5 * 1024 * 1024, rows: 5000 } as const;
export const PAGE_SIZE = { usual: 50, max: 100 } as const;
export const MAX_CELLS_A_MOVE = 81;

export const RACE_LIMITS = {
  seats: 50,
  spectators: 200,
  minutes: { min: 1, usual: 30, max: 180 },
  openRoomsAPlayer: 20,
  socketsAPlayer: 8,
} as const;

export const LEAGUE_LIMITS = { members: 200, leaguesAPlayer: 20, nameLength: 40 } as const;

export const ACCOUNT_LIMITS = { passwordLength: { min: 8, max: 200 }, transferMinutes: 10, devices: 50 } as const;
