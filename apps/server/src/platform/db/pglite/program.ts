import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";

/** Node's types leave it out. */
declare const WebAssembly: { compile(bytes: Uint8Array): Promise<WebAssembly.Module> };

/** It grows as needed. */
export const FIRST_MEMORY_BYTES = 16 * 2 ** 20;

/** WebAssembly's import of a memory, up to its least size: 2,048 pages of 64 KiB, and the same with 256. */
const WANTS_128_MIB = Buffer.from("\x03env\x06memory\x02\x01\x80\x10", "latin1");
const WANTS_16_MIB = Buffer.from("\x03env\x06memory\x02\x01\x80\x02", "latin1");

/** V8's optimising compiler would keep 70 MiB, to make statements about a fifth faster. Its first one is enough. */
const NEVER_OPTIMISE = "--no-wasm-dynamic-tiering --no-wasm-tier-up";

/**
 * While PGlite makes a cluster it copies the whole of its memory, used or not, and so fills 128 MiB twice over. Its
 * `initialMemory` can only be raised, unless the program is told to accept less.
 */
async function compile(): Promise<WebAssembly.Module> {
  const folder = dirname(createRequire(import.meta.url).resolve("@electric-sql/pglite"));
  const bytes = await readFile(join(folder, "pglite.wasm"));
  const at = bytes.indexOf(WANTS_128_MIB);
  if (at < 0) throw new Error("the installed PGlite is not the version that Dawnboard needs");
  WANTS_16_MIB.copy(bytes, at);
  setFlagsFromString(NEVER_OPTIMISE);
  return WebAssembly.compile(bytes);
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** PostgreSQL as WebAssembly. Every thread of the process shares its machine code. */
export function postgresProgram(): Promise<WebAssembly.Module> {
  compiled ??= compile();
  return compiled;
}
