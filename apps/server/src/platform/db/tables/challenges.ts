import type { Difficulty, GameId, MoveEvent, Snapshot } from "@dawnboard/engine";
import type { AttemptStatus, Foreknown, SourceKind, Standing } from "@dawnboard/protocol";
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { bytes, instant, json } from "./columns.ts";
import { players } from "./players.ts";

export const challenges = pgTable(
  "challenges",
  {
    id: uuid().primaryKey().defaultRandom(),
    game: text().$type<GameId>().notNull(),
    /** A race's board is a challenge that only its room knows of. It has the race's id. */
    kind: text().$type<"daily" | "event" | "duel" | "race">().notNull(),
    /** Null except for a daily. */
    date: date(),
    title: text(),
    setter: text(),
    source: text().$type<SourceKind>().notNull().default("automatic"),
    difficulty: text().$type<Difficulty>().notNull(),
    /** Null for a hand-made board. */
    level: bigint({ mode: "number" }),
    board: json().notNull(),
    solution: json().notNull(),
    opensAt: instant().notNull(),
    closesAt: instant().notNull(),
    finalAt: instant().notNull(),
    /** Set once an admin has voided it. Its results then count nowhere. */
    voidReason: text(),
    /** When an admin stored it. Null for one that the server dealt. */
    madeAt: instant(),
    /** An event that players see coming. */
    announced: boolean().notNull().default(false),
  },
  (table) => [
    unique("challenges_one_daily").on(table.date, table.game),
    index("challenges_events").on(table.closesAt).where(sql`kind = 'event'`),
  ],
);

/** Which games are dealt each day, from one date until the next row's. */
export const dailyChoices = pgTable("daily_choices", {
  startsOn: date().primaryKey(),
  games: json().$type<GameId[]>().notNull(),
});

/** Who stands behind a challenge of that kind. It stays for the others when one of them deletes their account. */
export const duels = pgTable(
  "duels",
  {
    challengeId: uuid()
      .primaryKey()
      .references(() => challenges.id, { onDelete: "cascade" }),
    makerId: uuid().references(() => players.id, { onDelete: "set null" }),
    /** Whom a return duel is meant for. They need no link. */
    opponentId: uuid().references(() => players.id, { onDelete: "set null" }),
  },
  (table) => [index("duels_by_maker").on(table.makerId), index("duels_by_opponent").on(table.opponentId)],
);

/** Each time that a day's board was rerolled away. It outlasts the day's challenges, which are replaced. */
export const rerolls = pgTable("rerolls", {
  id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
  game: text().$type<GameId>().notNull(),
  date: date().notNull(),
  /** The board that went. Null if it went before these were kept. */
  board: json(),
  /** The latest goes into every secret draw for the day. */
  salt: text().notNull(),
});

export const attempts = pgTable(
  "attempts",
  {
    id: uuid().primaryKey().defaultRandom(),
    challengeId: uuid()
      .notNull()
      .references(() => challenges.id),
    playerId: uuid()
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    startedAt: instant().notNull(),
    endedAt: instant(),
    status: text().$type<AttemptStatus>().notNull(),
    /** The length of the log, and so the version that a write compares and swaps. */
    moveCount: integer().notNull(),
    /** Emptied when the log is packed, except in a race. */
    snapshot: json().$type<Snapshot>().notNull(),
    /** Copied from `knownBoards` until the attempt ends, so that a move needs no other read. */
    foreknown: text().$type<Foreknown>(),
  },
  (table) => [
    unique("attempts_one_a_player").on(table.challengeId, table.playerId),
    index("attempts_by_player").on(table.playerId),
  ],
);

/** The log: one row for each batch, holding the moves from `fromMove` up to but not including `toMove`. */
export const moveBatches = pgTable(
  "move_batches",
  {
    attemptId: uuid()
      .notNull()
      .references(() => attempts.id, { onDelete: "cascade" }),
    fromMove: integer().notNull(),
    toMove: integer().notNull(),
    receivedAt: instant().notNull(),
    events: json().$type<MoveEvent[]>().notNull(),
  },
  (table) => [primaryKey({ name: "move_batches_pkey", columns: [table.attemptId, table.toMove] })],
);

/** A whole log, in the place of its rows of `moveBatches`. `packing/format.ts` has the format. */
export const packedLogs = pgTable("packed_logs", {
  attemptId: uuid()
    .primaryKey()
    .references(() => attempts.id, { onDelete: "cascade" }),
  log: bytes().notNull(),
});

/** Attempts that have ended and are not yet packed. Triggers fill it, and keep `dueAt` at the challenge's `finalAt`. */
export const packingQueue = pgTable(
  "packing_queue",
  {
    attemptId: uuid()
      .primaryKey()
      .references(() => attempts.id, { onDelete: "cascade" }),
    dueAt: instant().notNull(),
  },
  (table) => [index("packing_queue_by_due").on(table.dueAt)],
);

export const results = pgTable(
  "results",
  {
    attemptId: uuid()
      .primaryKey()
      .references(() => attempts.id, { onDelete: "cascade" }),
    challengeId: uuid().notNull(),
    playerId: uuid().notNull(),
    score: smallint().notNull(),
    durationMs: bigint({ mode: "number" }).notNull(),
    mistakes: integer().notNull(),
    hints: integer().notNull(),
    finishedAt: instant().notNull(),
    standing: text().$type<Standing>().notNull(),
  },
  (table) => [index("results_held").on(table.finishedAt).where(sql`standing = 'held'`)],
);

/** What an admin ruled on a result. The latest stands, and `results.standing` follows it. */
export const decisions = pgTable(
  "decisions",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    attemptId: uuid()
      .notNull()
      .references(() => attempts.id, { onDelete: "cascade" }),
    /** `approve` ranks it, `hold` puts it back in the queue, and the other two leave it unranked. */
    verdict: text().$type<"approve" | "reject" | "disqualify" | "hold">().notNull(),
    reason: text(),
    decidedAt: instant().notNull(),
  },
  (table) => [index("decisions_by_attempt").on(table.attemptId)],
);

export const organisers = pgTable("organisers", {
  playerId: uuid()
    .primaryKey()
    .references(() => players.id, { onDelete: "cascade" }),
  since: instant().notNull(),
});

/** What an organiser made or saw. It goes by the board, which can be seen before any challenge holds it. */
export const knownBoards = pgTable(
  "known_boards",
  {
    playerId: uuid()
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    digest: text().notNull(),
    how: text().$type<Foreknown>().notNull(),
    since: instant().notNull(),
  },
  (table) => [primaryKey({ name: "known_boards_pkey", columns: [table.playerId, table.digest] })],
);
