// Data folders that are dear to make, so are kept in .cache and copied.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { CACHE, newCacheFolder, ROOT } from "../../scripts/checkout.ts";

/** Named after the files that make it, so that it is made again when one of them changes. */
function folderMadeBy(files: string[]): string {
  const hash = createHash("sha256").update(manifest.dependencies["@electric-sql/pglite"]);
  for (const file of files) hash.update(readFileSync(join(ROOT, "apps/server", file)));
  return join(CACHE, `pglite-${hash.digest("hex").slice(0, 16)}`);
}

const MIGRATIONS = readdirSync(join(ROOT, "apps/server/migrations")).filter((name) => name.endsWith(".sql"));

const MAKERS = ["src/platform/db/embedded.ts", "src/platform/db/pglite/cluster.ts"];

export const EMPTY_PGLITE = folderMadeBy(MAKERS);
export const MIGRATED_PGLITE = folderMadeBy([
  ...MAKERS,
  "src/platform/db/migrations.ts",
  ...["meta/_journal.json", ...MIGRATIONS].map((name) => `migrations/${name}`),
]);

export async function keepFolder(folder: string, fill: (draft: string) => Promise<unknown>): Promise<void> {
  if (existsSync(folder)) return;
  const draft = await newCacheFolder("pglite-draft");
  try {
    await fill(draft);
    await rename(draft, folder);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    // Another worker may have got there first.
    if (!existsSync(folder)) throw error;
  }
}

/** Node's own `cp` takes several times as long over a database's thousand files. */
export function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    (entry.isDirectory() ? copyFolder : copyFileSync)(join(from, entry.name), join(to, entry.name));
  }
}
