import { bigint, boolean, pgTable, uuid } from "drizzle-orm/pg-core";
import { instant, json } from "./columns.ts";
import { players } from "./players.ts";

/** A long schedule on its way into `challenges`, a batch of days to a row. It is empty but for those seconds. */
export const pendingChanges = pgTable("pending_changes", {
  id: bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
  changes: json().notNull(),
  organiserId: uuid().references(() => players.id, { onDelete: "set null" }),
  madeAt: instant().notNull(),
  /** Set on all the rows at once, by the transaction that applies the schedule. */
  isDue: boolean().notNull().default(false),
});
