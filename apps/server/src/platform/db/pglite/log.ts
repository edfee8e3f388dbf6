// The write-ahead log, which only a checkpoint keeps from growing.
import { open, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { type Db, rowsOf } from "../db.ts";

const CHECKPOINT_AFTER_BYTES = 32 * 2 ** 20;
const SEGMENT = /^[0-9A-F]{24}$/;

/**
 * PGlite never flushes. A checkpoint gives up the log that could have mended the tables after a power cut, so they
 * are flushed from here, where nobody waits for it.
 */
export async function flush(files: string): Promise<void> {
  for (const name of await readdir(files, { recursive: true })) {
    const path = join(files, name);
    // It may have gone since it was listed.
    const file = await open(path, "r+").catch(() => null);
    await file?.datasync().finally(() => file.close());
  }
}

export async function isCheckpointDue(db: Db): Promise<boolean> {
  const [log] = await rowsOf<{ bytes: number }>(
    db,
    sql`select (pg_current_wal_insert_lsn() - redo_lsn)::float8 as bytes from pg_control_checkpoint()`,
  );
  return log !== undefined && log.bytes >= CHECKPOINT_AFTER_BYTES;
}

/**
 * A log that once grew large is kept as spare segments, named ahead of the one in use, until each has been written
 * again. PostgreSQL makes any that it misses. Nothing else may be using the database.
 */
export async function dropSpareSegments(db: Db, files: string): Promise<void> {
  const [inUse] = await rowsOf<{ name: string }>(db, sql`select pg_walfile_name(pg_current_wal_insert_lsn()) as name`);
  const folder = join(files, "pg_wal");
  const ahead = (await readdir(folder)).filter((name) => SEGMENT.test(name) && inUse && name > inUse.name);
  for (const name of ahead.sort().slice(2)) await rm(join(folder, name));
}
