import type { Writable } from "node:stream";
import { InputError } from "./input-error.ts";

/** Prints each row as a JSON line before asking for the next, and stops quietly once the reader has gone. */
export async function printLines(rows: Iterable<object> | AsyncIterable<object>, output: Writable): Promise<void> {
  // Each failure also reaches the callback below. With no listener, it would crash the process first.
  output.on("error", () => {});
  for await (const row of rows) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      output.write(`${JSON.stringify(row)}\n`, resolve);
    });
    if (error?.code === "EPIPE") return;
    if (error) throw new InputError(`cannot write the output: ${error.message}`);
  }
}
