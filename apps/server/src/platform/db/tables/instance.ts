import type { AdminAction, LoggedChallenge } from "@dawnboard/protocol";
import { bigint, boolean, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant, json } from "./columns.ts";
import { players } from "./players.ts";

/** What the first start decides and every instance then shares. */
export const keptSettings = pgTable("kept_settings", {
  name: text().primaryKey(),
  value: text().notNull(),
});

/** The heartbeat of each running server. */
export const instances = pgTable("instances", {
  id: uuid().primaryKey(),
  /** Since when it has beaten without a break. */
  upSince: instant().notNull(),
  seenAt: instant().notNull(),
  /** This release writes true. An earlier one knows no such column, and so leaves the database's default. */
  readsPackedLogs: boolean()
    .notNull()
    .default(false)
    .$defaultFn(() => true),
});

export const adminLog = pgTable(
  "admin_log",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    at: instant().notNull(),
    action: text().$type<AdminAction>().notNull(),
    challenge: json().$type<LoggedChallenge>(),
    playerId: uuid().references(() => players.id, { onDelete: "set null" }),
    note: text(),
    /** The organiser who did it. Null for the admin token. */
    byId: uuid().references(() => players.id, { onDelete: "set null" }),
  },
  (table) => [index("admin_log_by_player").on(table.playerId), index("admin_log_by_organiser").on(table.byId)],
);

/** The first answer to each request that had an `Idempotency-Key`. */
export const keptReplies = pgTable(
  "kept_replies",
  {
    /** A digest of the caller's token and the key. */
    id: text().primaryKey(),
    fingerprint: text().notNull(),
    /** Encrypted. Null while the request runs. */
    sealed: text(),
    playerId: uuid().references(() => players.id, { onDelete: "cascade" }),
    createdAt: instant().notNull(),
  },
  (table) => [index("kept_replies_by_player").on(table.playerId), index("kept_replies_by_age").on(table.createdAt)],
);
