import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";

/**
 * How `dawnboard backup` reaches the server that holds the embedded database. Its token opens only the backup route
 * and dies with the process. Whoever can read it could read the database beside it anyway.
 */
const LocalPass = z.object({ url: z.url(), token: z.string() });
export type LocalPass = z.infer<typeof LocalPass>;

function pathIn(dataDir: string): string {
  return join(dataDir, "server.json");
}

/** Gives a function that takes it away again. */
export async function leavePass(dataDir: string, pass: LocalPass): Promise<() => Promise<void>> {
  await writeFile(pathIn(dataDir), JSON.stringify(pass), { mode: 0o600 });
  return () => rm(pathIn(dataDir), { force: true });
}

export async function readPass(dataDir: string): Promise<LocalPass> {
  return LocalPass.parse(JSON.parse(await readFile(pathIn(dataDir), "utf8")));
}
