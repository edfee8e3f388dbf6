import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { promisify } from "node:util";
import type { TestProject } from "vitest/node";
import { newCacheFolder, ROOT } from "../../../scripts/checkout.ts";
import { rootOf } from "./provided.ts";

/** Each run builds into a folder of its own, so that neither another run nor `npm start` can change it underfoot. */
export default async function buildApp(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  const root = rootOf(project);
  if (root.getProvidedContext().buildDir) return undefined;
  const folder = await newCacheFolder("test-build");
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
  try {
    await promisify(execFile)(process.execPath, ["--import", "tsx", "scripts/build.ts", "--out", folder], {
      cwd: ROOT,
    });
  } catch (error) {
    await remove();
    throw error;
  }
  root.provide("buildDir", folder);
  return remove;
}
