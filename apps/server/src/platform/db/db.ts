import type { SQL } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type { Channel } from "../bus.ts";
import { DATABASE_BUSY, failure, failureCode } from "../errors.ts";

/**
 * Either database, or a transaction on one. Read through the query builder: the drivers disagree on what
 * `execute` returns. Inside a transaction use only its own handle, or the embedded database deadlocks.
 */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  /** Null for the embedded database, which has no other instance to hear from. */
  channel: Channel | null;
  /** For the operator. Holds no password. */
  description: string;
  /** Fails unless the database answers promptly, for one that can tell without waiting behind other work. */
  ping?(): Promise<void>;
  close(): Promise<void>;
}

/** A backup or a restore must find the schema as it is. It also gets one connection, with no limit on a query's time. */
export type Opening = "migrated" | "as-it-is";

/**
 * Runs raw SQL for its rows, which the two drivers hand back in different wrappers. They also differ on `bigint`,
 * `bytea` and times, so select only text, `int`, `float8`, booleans and JSON.
 */
export async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const NOBODY = "00000000-0000-0000-0000-000000000000";

function isRowId(id: string): boolean {
  return UUID.test(id);
}

/** Ids are opaque to clients, so one that is no UUID must find nothing instead of failing the query. */
export function asRowId(id: string): string {
  return isRowId(id) ? id : NOBODY;
}

/** Builds something once for each handle, so that a plain query function can keep its statement prepared. */
export function perDatabase<Built>(build: (db: Db) => Built): (db: Db) => Built {
  const built = new WeakMap<Db, Built>();
  return (db) => {
    if (!built.has(db)) built.set(db, build(db));
    return built.get(db) as Built;
  };
}

/** More than one, so that a slow statement does not hold everyone up. Few, so that groups form under load. */
const MOST_RUNNING = 2;
const LARGEST_GROUP = 100;
export const MOST_WAITING_FOR_A_GROUP = 10_000;
/** The SQLSTATEs that one row can cause, and that undo the whole statement: bad data, a constraint, a deadlock. */
const FAULT_OF_A_ROW = /^(22...|23...|40P01)$/;

interface Call<Item, Outcome> {
  item: Item;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/**
 * Lets calls that come together share one statement. None waits for company: a group is whatever has gathered by the
 * time that it can run. `run` gives an outcome for each item, in order. A group that one item may have spoilt is run
 * again an item at a time. Any other failure is every caller's.
 */
export function inGroups<Item, Outcome>(run: (items: Item[]) => Promise<Outcome[]>): (item: Item) => Promise<Outcome> {
  const waiting: Call<Item, Outcome>[] = [];
  let running = 0;
  let isPlanned = false;

  const settle = async (group: Call<Item, Outcome>[]): Promise<void> => {
    try {
      const outcomes = await run(group.map(({ item }) => item));
      for (const [index, { resolve }] of group.entries()) resolve(outcomes[index] as Outcome);
    } catch (error) {
      if (group.length > 1 && FAULT_OF_A_ROW.test(failureCode(error))) for (const call of group) void settle([call]);
      else for (const { reject } of group) reject(error);
      // Or each group behind it would wait out the same limit in its turn.
      if (failureCode(error) === "QUERY_TIMEOUT") for (const { reject } of waiting.splice(0)) reject(error);
    }
  };

  const start = async (group: Call<Item, Outcome>[]): Promise<void> => {
    running++;
    await settle(group);
    running--;
    plan();
  };

  const plan = (): void => {
    if (isPlanned || waiting.length === 0) return;
    isPlanned = true;
    // After the other sockets that are ready in this turn of the event loop have been read.
    setImmediate(() => {
      isPlanned = false;
      while (running < MOST_RUNNING && waiting.length > 0) void start(waiting.splice(0, LARGEST_GROUP));
    });
  };

  return (item) =>
    new Promise((resolve, reject) => {
      if (waiting.length >= MOST_WAITING_FOR_A_GROUP) throw failure(DATABASE_BUSY, "too many calls are waiting");
      waiting.push({ item, resolve, reject });
      plan();
    });
}
