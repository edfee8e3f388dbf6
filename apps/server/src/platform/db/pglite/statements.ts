import { messages, type PGlite, parse, protocol, types } from "@electric-sql/pglite";

export interface Statement {
  text: string;
  params: unknown[];
  rowMode: "array" | "object";
}

export interface Outcome {
  rows: unknown[];
  /** As PostgreSQL names what it did, such as `COMMIT`. */
  command: string | undefined;
}

/** Each keeps its plan in memory. The one that has gone unused for longest makes way. */
const MOST_PREPARED = 200;
/** A longer one lists many rows, and is unlikely to come again. */
const LONGEST_PREPARED = 16_000;

const REPEATABLE = /^[\s(]*(select|insert|update|delete|with|begin|commit)\b/i;
const CHANGES_SCHEMA = /^(CREATE|ALTER|DROP)$/;

/** Drizzle reads these itself: times and intervals, arrays of those, and arrays of `numeric`. */
const LEFT_AS_TEXT = [types.TIMESTAMP, types.TIMESTAMPTZ, types.INTERVAL, types.DATE, 1115, 1185, 1187, 1182, 1231];
const parsers = Object.fromEntries(LEFT_AS_TEXT.map((type) => [type, (text: string): string => text]));

const { serialize } = protocol;

interface Prepared {
  /** Empty for one that is not kept. */
  name: string;
  paramTypes: number[];
  /** The description of its rows, if it gives any. */
  columns: messages.BackendMessage[];
}

/**
 * Runs statements, and keeps them prepared by their text. PGlite's own `query` parses, describes and plans each one
 * every time, which is most of what a short one costs.
 */
export class Statements {
  /** In the order of their last use. */
  private readonly prepared = new Map<string, Prepared>();
  private count = 0;

  constructor(private readonly pglite: PGlite) {}

  async run({ text, params, rowMode }: Statement): Promise<Outcome> {
    const { name, paramTypes, columns } = this.prepared.get(text) ?? (await this.prepare(text));
    if (name) this.touch(text);
    const values = params.map((param, index) => this.asText(param, paramTypes[index]));
    const replies = await this.exchange(serialize.bind({ statement: name, values }), serialize.execute());
    const [result] = parse.parseResults(columns.concat(replies), this.pglite.parsers, { rowMode, parsers });
    // PostgreSQL plans again by itself, but refuses a prepared statement whose columns have changed.
    if (CHANGES_SCHEMA.test(result?.command ?? "")) await this.keepOnly(0);
    return { rows: result?.rows ?? [], command: result?.command };
  }

  private asText(param: unknown, type = 0): string | null {
    if (param === null || param === undefined) return null;
    return (this.pglite.serializers[type] ?? String)(param);
  }

  private touch(text: string): void {
    const prepared = this.prepared.get(text);
    if (prepared && this.prepared.delete(text)) this.prepared.set(text, prepared);
  }

  private async prepare(text: string): Promise<Prepared> {
    const name = text.length <= LONGEST_PREPARED && REPEATABLE.test(text) ? `s${++this.count}` : "";
    if (name) await this.keepOnly(MOST_PREPARED - 1);
    const replies = await this.exchange(serialize.parse({ name, text }), serialize.describe({ type: "S", name }));
    const paramTypes = parse.parseDescribeStatementResults(replies);
    const prepared = { name, paramTypes, columns: replies.filter((reply) => reply.name === "rowDescription") };
    if (name) this.prepared.set(text, prepared);
    return prepared;
  }

  private async keepOnly(most: number): Promise<void> {
    for (const [text, { name }] of this.prepared) {
      if (this.prepared.size <= most) return;
      this.prepared.delete(text);
      await this.exchange(serialize.close({ type: "S", name }));
    }
  }

  /** Outside a transaction, what was asked is committed by the time that this returns. */
  private async exchange(...requests: Uint8Array[]): Promise<messages.BackendMessage[]> {
    const message = Buffer.concat([...requests, serialize.sync()]);
    const replies = await this.pglite.execProtocolStream(message, { syncToFs: false, throwOnError: false });
    const failure = replies.find((reply) => reply instanceof messages.DatabaseError);
    if (failure) throw failure;
    return replies;
  }
}
