import { randomUUID } from "node:crypto";
import { open, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Writable } from "node:stream";
import { API } from "@dawnboard/protocol";
import { z } from "zod";
import { logAdminAction } from "../admin-log/index.ts";
import { type Clock, isoTime } from "../platform/clock.ts";
import type { Db } from "../platform/db/db.ts";
import { DownloadSlots, departureOf, MOST_DOWNLOADS } from "../platform/http/download.ts";
import { adminOr, type Guards } from "../platform/http/guards.ts";
import { Queue } from "../platform/http/queue.ts";
import { type Route, route } from "../platform/http/route.ts";
import { dump } from "./dump.ts";
import { inTransaction, withoutHolding } from "./snapshots.ts";

/**
 * How `dawnboard backup` reaches the server that holds the embedded database. Its token opens only the backup route
 * and dies with the process. Whoever can read it could read the database beside it anyway.
 */
const LocalAccess = z.object({ url: z.url(), token: z.string() });
type LocalAccess = z.infer<typeof LocalAccess>;

function pathIn(dataDir: string): string {
  return join(dataDir, "server.json");
}

/** Gives a function that takes it away again. */
export async function writeLocalAccess(dataDir: string, access: LocalAccess): Promise<() => Promise<void>> {
  await writeFile(pathIn(dataDir), JSON.stringify(access), { mode: 0o600 });
  return () => rm(pathIn(dataDir), { force: true });
}

export async function readLocalAccess(dataDir: string): Promise<LocalAccess> {
  return LocalAccess.parse(JSON.parse(await readFile(pathIn(dataDir), "utf8")));
}

interface BackupParts {
  db: Db;
  clock: Clock;
  /** That of the `LocalAccess` in the data folder. */
  localToken: string;
  isEmbedded: boolean;
}

/** There is room for every download that has a slot, and for one that has left and not yet stopped. */
const DUMPS = { atOnce: 1, waiting: MOST_DOWNLOADS.backups };

export function backupRoute({ db, clock, localToken, isEmbedded }: BackupParts, { adminToken }: Guards): Route {
  const slots = new DownloadSlots("backups");
  const dumps = new Queue(DUMPS, "another backup is being made");
  const withSnapshot = isEmbedded ? withoutHolding : inTransaction;

  /** By way of a file, so that the snapshot lasts as long as the writing and not as long as the download. */
  async function spool(createdAt: string, signal: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
    const path = join(tmpdir(), `dawnboard-backup-${randomUUID()}`);
    const file = await open(path, "wx+", 0o600);
    try {
      // With no name it goes when it is closed, even by a kill.
      await rm(path);
      const output = new Writable({ write: (piece, _, done) => file.writeFile(piece).then(() => done(), done) });
      await dumps.run(() => dump(db, output, createdAt, { withSnapshot, signal }), signal);
      await logAdminAction(db, clock.now(), { action: "back-up" });
      signal.throwIfAborted();
    } catch (error) {
      await file.close();
      throw signal.aborted ? signal.reason : error;
    }
    const stream = file.createReadStream({ start: 0 });
    signal.addEventListener("abort", () => stream.destroy());
    return stream;
  }

  return route(API.getBackup, {
    access: adminOr(localToken, adminToken),
    errors: ["too-fast"],
    handle: async ({ http }) => {
      slots.takeFor(http.env.outgoing);
      const createdAt = isoTime(clock.now());
      const pieces = await spool(createdAt, departureOf(http.env.outgoing));
      return { fileName: `dawnboard-${createdAt.slice(0, 10)}.backup`, pieces };
    },
  });
}
