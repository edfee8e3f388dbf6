import type { Settings } from "../settings.ts";
import type { Database, Opening } from "./db.ts";

/** Only the driver in use is loaded. */
export async function openDatabase(settings: Settings, opening: Opening = "migrated"): Promise<Database> {
  const { databaseUrl, dataDir } = settings;
  if (databaseUrl) return (await import("./postgres.ts")).openPostgres(databaseUrl, settings, opening);
  return (await import("./embedded.ts")).openEmbedded(dataDir, opening);
}
