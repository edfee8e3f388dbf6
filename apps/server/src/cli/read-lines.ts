import { InputError } from "./input-error.ts";

/** Far above any board, and low enough that a file with no line breaks is refused before it fills the memory. */
export const MAX_LINE_LENGTH = 1_000_000;

export interface Line {
  /** From 1, counting blank lines, as an editor does. */
  number: number;
  text: string;
}

/** Windows PowerShell saves redirected output as UTF-16, with a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}

async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held = Buffer.alloc(0);
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    if (!decoder && held.length < 2) continue;
    decoder ??= new TextDecoder(encodingOf(held));
    yield decoder.decode(held, { stream: true });
    held = Buffer.alloc(0);
  }
  yield (decoder ?? new TextDecoder()).decode(held);
}

function checkLength(number: number, text: string, maxLength: number): void {
  if (text.length > maxLength) throw new InputError(`line ${number}: longer than ${maxLength} characters`);
}

/** The lines that are not blank, trimmed, each as soon as it has arrived. */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  maxLength: number = MAX_LINE_LENGTH,
): AsyncGenerator<Line> {
  let number = 1;
  let unfinished = "";
  for await (const piece of decode(chunks)) {
    const lines = (unfinished + piece).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      checkLength(number, line, maxLength);
      if (line.trim()) yield { number, text: line.trim() };
      number++;
    }
    checkLength(number, unfinished, maxLength);
  }
  if (unfinished.trim()) yield { number, text: unfinished.trim() };
}
