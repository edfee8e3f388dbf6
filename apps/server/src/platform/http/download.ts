import type { ServerResponse } from "node:http";
import { finished } from "node:stream";
import { stringify } from "csv-stringify/sync";
import { ApiError } from "./api-error.ts";
import { TooMany } from "./queue.ts";

/** How many downloads of each kind an instance sends at once. Apart, so that strangers cannot keep a backup waiting. */
export const MOST_DOWNLOADS = { archives: 4, "result files": 4, "data exports": 8, backups: 2 };
/** A reader who takes nothing for this long is dropped. */
const STALL_MS = 60_000;

/** Aborts once nobody waits for this response: it has been sent, or its client has left. */
export function departureOf(response: ServerResponse): AbortSignal {
  const departure = new AbortController();
  finished(response, () => departure.abort(new ApiError("malformed-json", "The request was cut off.")));
  return departure.signal;
}

export class DownloadSlots {
  private taken = 0;

  constructor(
    private readonly kind: keyof typeof MOST_DOWNLOADS,
    private readonly stallMs = STALL_MS,
  ) {}

  /** The slot follows the response and not its body, which a HEAD request or a client that has gone never reads. */
  takeFor(response: ServerResponse): void {
    if (this.taken >= MOST_DOWNLOADS[this.kind]) throw new TooMany(`it is already sending ${this.taken} ${this.kind}`);
    this.taken++;
    response.setTimeout(this.stallMs, () => {
      // Until then the silence is the server's own.
      if (response.headersSent) response.destroy();
    });
    finished(response, () => this.taken--);
  }
}

/** A reply that is not JSON. Its pieces are asked for only as fast as the client reads them. */
export interface Download {
  /** Offered to the browser. It may hold anything that a user typed. */
  fileName?: string;
  pieces: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;
}

/** The name as it is, less what a file system refuses, and a plain one for a client that reads no `filename*`. */
function dispositionOf(fileName: string): string {
  const safe = fileName.normalize("NFC").replace(/[^\p{L}\p{M}\p{N}’.-]+/gu, "-");
  const plain = safe
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replaceAll("’", "-")
    .replace(/[^\w.-]/g, "_");
  return `attachment; filename="${plain}"; filename*=UTF-8''${encodeURIComponent(safe)}`;
}

/**
 * The first piece is made before the reply begins, so that a refusal there is still an ordinary error. A later failure
 * cuts the connection. The pieces are closed however it ends, which runs a generator's `finally`.
 */
export async function downloadResponse(contentType: string, { fileName, pieces }: Download): Promise<Response> {
  const source = (async function* (): AsyncGenerator<string | Uint8Array> {
    yield* pieces;
  })();
  let first: IteratorResult<string | Uint8Array> | undefined = await source.next();
  const body = new ReadableStream<Uint8Array>({
    pull: async (controller) => {
      const { done, value } = first ?? (await source.next());
      first = undefined;
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
    cancel: async () => void (await source.return(undefined)),
  });
  // Said outright, or the adapter would read ahead to see whether the body is short.
  const headers = new Headers({ "content-type": contentType, "transfer-encoding": "chunked" });
  if (fileName) headers.set("content-disposition", dispositionOf(fileName));
  return new Response(body, { headers });
}

export type CsvRow = (string | number | null)[];

/** What a spreadsheet would turn into a number, a date or a truth value, even between quotes. */
const NOT_READ_AS_TEXT =
  /^[\d.,(#\p{Sc}]|^(true|false|vrai|faux)$|^(jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|aug|ao[uû]|sep|oct|nov|d[eé]c)\p{L}*[\s./-]*\d[\d\s,./-]*$/iu;

/**
 * The byte-order mark makes Excel keep accents. Text that would be read as a formula, a number or a date gets a quote
 * in front, except in the `verbatim` columns, which hold what nobody typed: ids, dates and times.
 */
export async function* csvPieces(
  header: string[],
  pages: AsyncIterable<CsvRow[]> | Iterable<CsvRow[]>,
  verbatim: string[] = [],
): AsyncGenerator<string> {
  const options = { record_delimiter: "windows", escape_formulas: true, quoted_string: true } as const;
  const isTyped = header.map((column) => !verbatim.includes(column));
  const keepText = (row: CsvRow): CsvRow =>
    row.map((cell, nth) =>
      isTyped[nth] && typeof cell === "string" && NOT_READ_AS_TEXT.test(cell) ? `'${cell}` : cell,
    );
  yield stringify([header], { ...options, bom: true });
  for await (const rows of pages) yield stringify(rows.map(keepText), options);
}
