import { existsSync, writeSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { type Logger, pino } from "pino";
import { repeat } from "../clock.ts";
import { describeFailure, StartupError, within } from "../errors.ts";
import type { DatabaseLimits } from "../settings.ts";
import type { Database, Opening } from "./db.ts";
import { lockFolder } from "./folder-lock.ts";
import { migrate } from "./migrations.ts";
import { Connection } from "./pglite/connection.ts";
import { DatabaseThread } from "./pglite/database-thread.ts";
import { UPKEEP_TURN_MS, Upkeep } from "./pglite/upkeep.ts";

/** The queue holds a few seconds' work. */
const EMBEDDED_LIMITS = { readyMs: 2000, hungMs: 6000, mostUnderWay: 5000 };

/** Only a new start can recover the database, so the process ends before anything else is answered. */
function exitFor(folder: string, cause: string): never {
  try {
    const advice = "Check that its disk has room, and start Dawnboard again.";
    writeSync(process.stderr.fd, `The embedded database in ${folder} has stopped: ${cause}. ${advice}\n`);
  } finally {
    // Standard error may be a file on the same disk.
    process.exit(1);
  }
}

/** A first start that is killed leaves half a database. The marker tells that from one that holds data. */
async function openOrCreate(folder: string): Promise<DatabaseThread> {
  const files = join(folder, "pglite");
  const marker = join(folder, "pglite-is-being-created");
  const start = (): Promise<DatabaseThread> => DatabaseThread.start(files, (cause) => exitFor(folder, cause));
  if (existsSync(marker) || !existsSync(join(files, "PG_VERSION"))) {
    if (existsSync(marker)) await rm(files, { recursive: true, force: true });
    if (!existsSync(files)) await writeFile(marker, "");
    // On a thread of its own, whose end gives back the memory that this takes.
    await (await start()).stop();
    await rm(marker, { force: true });
  }
  return start();
}

interface Options {
  logger?: Logger;
  limits?: Partial<DatabaseLimits>;
}

async function openLocked(folder: string, opening: Opening, options: Options): Promise<Database> {
  const { logger = pino({ level: "silent" }) } = options;
  const limits = { ...EMBEDDED_LIMITS, ...options.limits };
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const lock = await lockFolder(folder);
  let connection: Connection | undefined;
  let stopUpkeep: (() => Promise<void>) | undefined;
  const close = async (): Promise<void> => {
    await stopUpkeep?.();
    await connection?.close();
    await lock.release();
  };
  try {
    connection = new Connection(await openOrCreate(folder), limits.mostUnderWay);
    const { query } = connection;
    // Drizzle calls only `query` and `transaction`.
    const db = drizzle({ client: connection as unknown as PGlite, casing: "snake_case" });
    const upkeep = new Upkeep(db, join(folder, "pglite"), logger);
    if (opening === "migrated") {
      await db.transaction((tx) => migrate(tx));
      // A disk with no room for this may still have enough to play.
      await upkeep.catchUp().catch((error) => logger.warn({ cause: describeFailure(error) }, "the upkeep failed"));
      connection.watch(limits.hungMs);
    }
    stopUpkeep = repeat("look after the database", UPKEEP_TURN_MS, (isWanted) => upkeep.turn(isWanted), logger);
    const ping = async (): Promise<void> => void (await within(limits.readyMs, query("select 1")));
    return { db, channel: null, description: `embedded, in ${folder}`, ping, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function openEmbedded(dataDir: string, opening: Opening, options: Options = {}): Promise<Database> {
  const folder = resolve(dataDir);
  try {
    return await openLocked(folder, opening, options);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot open the embedded database in ${folder} (DATA_DIR): ${describeFailure(error)}.`);
  }
}
