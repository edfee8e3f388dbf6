import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { CACHE, ROOT } from "../../../scripts/checkout.ts";

/** The first release, which some figures are held against. */
export const FIRST_RELEASE = "840bb84";

/** Builds a commit of this repository with its own dependencies, once, and gives the build's folder. */
export function buildOf(commit: string): string {
  const folder = join(CACHE, `release-${commit}`);
  if (!existsSync(join(folder, "dist"))) {
    mkdirSync(folder, { recursive: true });
    const archive = execFileSync("git", ["archive", commit], { cwd: ROOT, maxBuffer: 2 ** 30 });
    execFileSync("tar", ["-x"], { cwd: folder, input: archive });
    execFileSync("npm", ["ci", "--no-audit", "--no-fund"], { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  }
  return join(folder, "dist");
}
