import type { Difficulty, GameId, MoveEvent, Snapshot } from "@dawnboard/engine";
import type { AttemptStatus, Standing } from "@dawnboard/protocol";
import { sql } from "drizzle-orm";
import {
  bigint,
  customType,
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

/** A timestamp in the database, and the clock's milliseconds in code. */
const instant = customType<{ data: number; driverData: string }>({
  dataType: () => "timestamp (3) with time zone",
  toDriver: (ms) => new Date(ms).toISOString(),
  fromDriver: (text) => new Date(text).getTime(),
});

/** Drizzle's own `json` parses a string a second time, which turns a sudoku's 81 digits into a number. */
const json = customType<{ data: unknown; driverData: string }>({
  dataType: () => "json",
  toDriver: (value) => JSON.stringify(value),
});

/** What the first start decides and every instance then shares. */
export const keptSettings = pgTable("kept_settings", {
  name: text().primaryKey(),
  value: text().notNull(),
});

export const players = pgTable("players", {
  id: uuid().primaryKey().defaultRandom(),
  name: text().notNull(),
  /** The same for all names that look alike. */
  nameKey: text().notNull().unique("players_name_key_unique"),
  /** The same for all names whose capitals look alike. */
  capitalsKey: text().notNull().unique("players_capitals_key_unique"),
  createdAt: instant().notNull(),
});

export const tokens = pgTable(
  "tokens",
  {
    hash: text().primaryKey(),
    playerId: uuid()
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    createdAt: instant().notNull(),
  },
  (table) => [index("tokens_by_player").on(table.playerId)],
);

export const challenges = pgTable(
  "challenges",
  {
    id: uuid().primaryKey().defaultRandom(),
    game: text().$type<GameId>().notNull(),
    kind: text().$type<"daily" | "event">().notNull(),
    /** Null except for a daily. */
    date: date(),
    title: text(),
    difficulty: text().$type<Difficulty>().notNull(),
    /** Null for a hand-made board. */
    level: bigint({ mode: "number" }),
    board: json().notNull(),
    solution: json().notNull(),
    opensAt: instant().notNull(),
    closesAt: instant().notNull(),
    finalAt: instant().notNull(),
  },
  (table) => [unique("challenges_one_daily").on(table.date, table.game)],
);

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
    snapshot: json().$type<Snapshot>().notNull(),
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

export const results = pgTable(
  "results",
  {
    attemptId: uuid()
      .primaryKey()
      .references(() => attempts.id, { onDelete: "cascade" }),
    challengeId: uuid().notNull(),
    playerId: uuid().notNull(),
    score: smallint().notNull(),
    /** Lets every column of the ranking ascend, so that one row comparison can seek in its index. */
    negatedScore: smallint().notNull().generatedAlwaysAs(sql`-score`),
    durationMs: bigint({ mode: "number" }).notNull(),
    mistakes: integer().notNull(),
    hints: integer().notNull(),
    finishedAt: instant().notNull(),
    standing: text().$type<Standing>().notNull(),
  },
  (table) => [
    index("results_ranking")
      .on(table.challengeId, table.negatedScore, table.hints, table.durationMs, table.finishedAt, table.playerId)
      .where(sql`standing = 'ranked'`),
  ],
);
