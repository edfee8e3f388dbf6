import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type { Settings } from "../settings.ts";

/**
 * Either database, or a transaction on one. Read through the query builder: the drivers disagree on what
 * `execute` returns. Inside a transaction use only its own handle, or the embedded database deadlocks.
 */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  /** For the operator. Holds no password. */
  description: string;
  close(): Promise<void>;
}

/** Connects and migrates. Only the driver in use is loaded. */
export async function openDatabase({ databaseUrl, databasePoolSize, dataDir }: Settings): Promise<Database> {
  if (databaseUrl) return (await import("./postgres.ts")).openPostgres(databaseUrl, databasePoolSize);
  return (await import("./embedded.ts")).openEmbedded(dataDir);
}
