import { createWriteStream, existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { dump, type OnProgress } from "../backup/dump.ts";
import { load } from "../backup/load.ts";
import { readLocalAccess } from "../backup/routes.ts";
import { Ranker } from "../leaderboards/ranker.ts";
import { openDatabase } from "../platform/db/database.ts";
import type { Db } from "../platform/db/db.ts";
import { FolderInUse } from "../platform/db/folder-lock.ts";
import { describeFailure } from "../platform/errors.ts";
import { readSettings, type Settings } from "../platform/settings.ts";
import { InputError, Progress } from "./streams.ts";

const progress = new Progress();
const showRows: OnProgress = (done, all) => progress.show(`${done} of ${all} rows`);

async function withDatabase<Outcome>(settings: Settings, work: (db: Db) => Promise<Outcome>): Promise<Outcome> {
  const { db, close } = await openDatabase(settings, "as-it-is");
  return work(db).finally(close);
}

async function fetchFromServer(dataDir: string, output: Writable): Promise<void> {
  const { url, token } = await readLocalAccess(dataDir);
  progress.show(`Asking the server at ${url}`);
  const response = await fetch(`${url}/api/v1/admin/backup`, { headers: { authorization: `Bearer ${token}` } });
  if (!response.ok || !response.body)
    throw new Error(`the server answered ${response.status}: ${await response.text()}`);
  const counted = async function* (pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    for await (const piece of pieces) {
      bytes += piece.length;
      progress.show(`${Math.round(bytes / 1024)} KiB`);
      yield piece;
    }
  };
  await pipeline(counted(response.body), output);
}

async function writeBackup(settings: Settings, path: string): Promise<void> {
  if (!settings.databaseUrl && !existsSync(join(settings.dataDir, "pglite"))) {
    throw new Error(`there is no database in ${settings.dataDir}. Set DATA_DIR or DATABASE_URL as for the server`);
  }
  // It holds the seed secret and every password's hash.
  const output = (): Writable => createWriteStream(path, { mode: 0o600, flush: true });
  try {
    await withDatabase(settings, (db) => dump(db, output(), new Date().toISOString(), { onProgress: showRows }));
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    await fetchFromServer(settings.dataDir, output());
  }
}

async function report(failure: string, job: () => Promise<string>): Promise<void> {
  try {
    const summary = await job().finally(() => progress.clear());
    process.stdout.write(`${summary}\n`);
  } catch (error) {
    throw new InputError(`${failure}: ${describeFailure(error)}`);
  }
}

/** Writes beside the file and then renames, so that a failure leaves an earlier backup of that name whole. */
export function backUp(path: string): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  return report(`cannot back up to ${JSON.stringify(path)}`, async () => {
    try {
      await writeBackup(readSettings(process.env), draft);
      await rename(draft, path);
    } finally {
      await rm(draft, { force: true });
    }
    return `Backed up to ${path}`;
  });
}

export function restore(path: string): Promise<void> {
  return report(`cannot restore ${JSON.stringify(path)}`, async () => {
    const settings = readSettings(process.env);
    const input = await open(path);
    return withDatabase(settings, async (db) => {
      const { rows, createdAt, leftOut } = await load(db, input.createReadStream(), showRows);
      progress.show("Rebuilding the leaderboards");
      await new Ranker(db).drain();
      const others = leftOut.length > 0 ? `\nLeft out, as not Dawnboard's: ${leftOut.join(", ")}` : "";
      return `Restored ${rows} rows, as they were at ${createdAt}${others}`;
    }).finally(() => input.close());
  });
}
