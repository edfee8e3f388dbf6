import { z } from "zod";

// A backup is gzipped lines: a header, then `table<TAB>[rows as JSON]` for each page of rows, then the end mark.
// Gzip's checksum shows damage, and the end mark with the header's counts shows that nothing is missing.

export const FORMAT = { format: "dawnboard-backup", version: 1 } as const;
export const END_MARK = "end";

export const Header = z.object({
  format: z.literal(FORMAT.format),
  version: z.int().min(1),
  /** Rows are in the shape that this many migrations give. */
  schemaVersion: z.int().min(1),
  createdAt: z.string(),
  rowCounts: z.record(z.string(), z.int().min(0)),
});
export type Header = z.infer<typeof Header>;

/** Told after each page. */
export type OnProgress = (rowsDone: number, rowsInAll: number) => void;

export function rowsIn({ rowCounts }: Pick<Header, "rowCounts">): number {
  return Object.values(rowCounts).reduce((total, count) => total + count, 0);
}
