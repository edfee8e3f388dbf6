import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ROOT } from "../../../scripts/checkout.ts";
import { EMPTY_PGLITE, keepFolder } from "../templates.ts";

const CREATE = `
  const { openEmbedded } = await import("./apps/server/src/platform/db/embedded.ts");
  await (await openEmbedded(process.argv[1], "as-it-is")).close();`;

/** The server's own first start, which takes seconds. So it is made apart, and kept. */
export default async function createEmptyPglite(): Promise<void> {
  const flags = ["--liftoff-only", "--import=tsx", "--input-type=module", "--eval", CREATE];
  await keepFolder(EMPTY_PGLITE, (draft) => promisify(execFile)(process.execPath, [...flags, draft], { cwd: ROOT }));
}
