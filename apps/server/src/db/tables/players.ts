import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns.ts";

export const players = pgTable("players", {
  id: uuid().primaryKey().defaultRandom(),
  name: text().notNull(),
  /** The same for all names that look alike. */
  nameKey: text().notNull().unique("players_name_key_unique"),
  /** The same for all names whose capitals look alike. */
  capitalsKey: text().notNull().unique("players_capitals_key_unique"),
  createdAt: instant().notNull(),
  /** A banned player is on no board. */
  bannedAt: instant(),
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
