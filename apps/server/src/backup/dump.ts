import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { z } from "zod";
import type { Db } from "../platform/db/db.ts";
import { inTransaction, type Snapshot, type SnapshotTaker } from "./snapshots.ts";

// A backup is gzipped lines: a header, then `table<TAB>[rows as JSON]` for each page of rows, then the end mark.
// Gzip's checksum shows damage, and the end mark with the header's counts shows that nothing is missing.

export const FORMAT = { format: "dawnboard-backup", version: 1 } as const;
export const END_MARK = "end";

export const Header = z.object({
  format: z.literal(FORMAT.format),
  version: z.int().min(1),
  /** Rows are in the shape that this many migrations give. */
  schemaVersion: z.int().min(1),
  /** Absent from release 1, which saved every table that it found. */
  ownTablesOnly: z.boolean().optional(),
  createdAt: z.string(),
  rowCounts: z.record(z.string(), z.int().min(0)),
});
export type Header = z.infer<typeof Header>;

/** Told after each page. */
export type OnProgress = (rowsDone: number, rowsInAll: number) => void;

export function rowsIn({ rowCounts }: Pick<Header, "rowCounts">): number {
  return Object.values(rowCounts).reduce((total, count) => total + count, 0);
}

/** A line ends after the row that takes it past this. */
const LINE_LENGTH = 1024 * 1024;

async function* pagesOf(snapshot: Snapshot, table: string): AsyncGenerator<string[]> {
  for await (const rows of snapshot.rows(table)) {
    let page: string[] = [];
    let length = 0;
    for (const { json } of rows) {
      page.push(json);
      length += json.length;
      if (length < LINE_LENGTH) continue;
      yield page;
      page = [];
      length = 0;
    }
    if (page.length > 0) yield page;
  }
}

async function* linesOf(snapshot: Snapshot, createdAt: string, onProgress: OnProgress): AsyncGenerator<string> {
  const { schemaVersion } = snapshot;
  const header: Header = {
    ...FORMAT,
    schemaVersion,
    ownTablesOnly: true,
    createdAt,
    rowCounts: await snapshot.rowCounts(),
  };
  yield `${JSON.stringify(header)}\n`;
  let done = 0;
  for (const { name } of snapshot.tables) {
    for await (const page of pagesOf(snapshot, name)) {
      yield `${name}\t[${page.join(",")}]\n`;
      done += page.length;
      onProgress(done, rowsIn(header));
    }
  }
  yield `${END_MARK}\n`;
}

interface DumpOptions {
  onProgress?: OnProgress;
  withSnapshot?: SnapshotTaker;
  signal?: AbortSignal;
}

/** Writes the data as it was at one moment, a page at a time. */
export function dump(
  db: Db,
  output: Writable,
  createdAt: string,
  { onProgress = () => {}, withSnapshot = inTransaction, signal }: DumpOptions = {},
): Promise<void> {
  return withSnapshot(db, (snapshot) =>
    pipeline(linesOf(snapshot, createdAt, onProgress), createGzip(), output, { signal }),
  );
}
