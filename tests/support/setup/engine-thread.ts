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
    "database-thread": join(ROOT, "apps/server/src/platform/db/pglite/thread.ts"),
  };
  const external = ["@electric-sql/pglite"];
  await build({ entryPoints, outdir: folder, external, bundle: true, platform: "node", format: "esm" });
  root.provide("engineThread", join(folder, "engine-thread.js"));
  return () => rm(folder, { recursive: true, force: true });
}
