import type { Writable } from "node:stream";
import { InputError } from "./input-error.ts";

/** A write costs as much as making a small board, so rows that need no waiting are written many at a time. */
const CHUNK_LENGTH = 32_768;

function* inChunks(rows: Iterable<object>): Generator<string> {
  let chunk = "";
  for (const row of rows) {
    chunk += `${JSON.stringify(row)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

async function* oneByOne(rows: AsyncIterable<object>): AsyncGenerator<string> {
  for await (const row of rows) yield `${JSON.stringify(row)}\n`;
}

/** Prints each row as a JSON line, never waiting with one unprinted, and stops quietly once the reader has gone. */
export async function printLines(rows: Iterable<object> | AsyncIterable<object>, output: Writable): Promise<void> {
  // Each failure also reaches the callback below. With no listener, it would crash the process first.
  output.on("error", () => {});
  for await (const text of Symbol.iterator in rows ? inChunks(rows) : oneByOne(rows)) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      output.write(text, resolve);
    });
    if (error?.code === "EPIPE") return;
    if (error) throw new InputError(`cannot write the output: ${error.message}`);
  }
}
