import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./checkout.ts";

const INPUTS = ["apps", "packages", "scripts", "package.json", "package-lock.json", "tsconfig.base.json"];

function filesUnder(path: string): string[] {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => name !== "node_modules" && !name.startsWith(".") && !name.endsWith(".test.ts"))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** Changes whenever anything that goes into a build does. Contents, not times, which git and copying disturb. */
export function sourceDigest(): string {
  const hash = createHash("sha256");
  for (const file of INPUTS.flatMap(filesUnder)) hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}
