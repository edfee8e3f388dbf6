import { mkdir, mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Inside the checkout, so that a bundle built there finds node_modules and can be renamed to dist/. */
export const CACHE = join(ROOT, ".cache");

export async function newCacheFolder(purpose: string): Promise<string> {
  await mkdir(CACHE, { recursive: true });
  return mkdtemp(join(CACHE, `${purpose}-`));
}
