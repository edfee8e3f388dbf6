import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InputError } from "./input-error.ts";

/** The bytes of a file, or of standard input for `-`. */
export async function* readFile(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    if (!(error instanceof Error && "errno" in error)) throw error;
    const [, cause = error.message] = getSystemErrorMap().get(Number(error.errno)) ?? [];
    throw new InputError(`cannot read ${JSON.stringify(path)}: ${cause}`);
  }
}
