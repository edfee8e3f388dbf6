import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of `names` that is on PATH or in one of `otherFolders`. */
export function findProgram(names: string[], otherFolders: string[] = []): string | null {
  const folders = [...(process.env.PATH ?? "").split(delimiter).filter(Boolean), ...otherFolders];
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync) ?? null;
}
