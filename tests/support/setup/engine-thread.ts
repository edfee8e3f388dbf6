import { rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import type { TestProject } from "vitest/node";
import { newCacheFolder, ROOT } from "../../../scripts/checkout.ts";
import { rootOf } from "./provided.ts";

/** Every server starts a thread or two, and from TypeScript each start costs seven times as much. */
export default async function bundleEngineThread(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  const root = rootOf(project);
  if (root.getProvidedContext().engineThread) return undefined;
  const folder = await newCacheFolder("engine-thread");
  const entryPoints = {
    "engine-thread": join(ROOT, "apps/server/src/platform/worker/thread.ts"),
    "schedule-thread": join(ROOT, "apps/server/src/admin/schedule/thread.ts"),
    "database-thread": join(ROOT, "apps/server/src/platform/db/pglite/thread.ts"),
  };
  const external = ["@electric-sql/pglite"];
  // The readers of encodings require Node's own modules.
  const banner = { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' };
  await build({ entryPoints, outdir: folder, external, banner, bundle: true, platform: "node", format: "esm" });
  root.provide("engineThread", join(folder, "engine-thread.js"));
  return () => rm(folder, { recursive: true, force: true });
}
