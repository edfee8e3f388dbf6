// Raw SQL for the paths that every player takes, where building and planning a statement cost more than running it.
import { type SQL, sql } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import { type Db, inGroups, perDatabase } from "./db.ts";

const dialect = new PgDialect({ casing: "snake_case" });

type Statement<Row> = (db: Db, values?: Record<string, unknown>) => Promise<Row[]>;

/** As `rowsOf`, with the same few types, but built once and kept prepared. It runs in a transaction too. */
export function prepared<Row>(name: string, query: SQL): Statement<Row> {
  const built = dialect.sqlToQuery(query);
  return async (db, values = {}) => {
    const result = await db._.session.prepareQuery(built, undefined, name, false).execute(values);
    return Array.isArray(result) ? result : (result as { rows: Row[] }).rows;
  };
}

/** The table `asked`, for `grouped`: a row for each call, with its number `nth` and these columns. */
export function asked(columns: string): SQL {
  return sql`json_to_recordset(${sql.placeholder("asked")}::json) as asked(nth int, ${sql.raw(columns)})`;
}

/** One statement for all the calls that come together. Each gets the row that has its `nth`, if there is one. */
export function grouped<Item extends object, Row = object>(
  name: string,
  query: SQL,
): (db: Db, item: Item) => Promise<Row | undefined> {
  const statement = prepared<Row & { nth: number }>(name, query);
  const ask = perDatabase((db) =>
    inGroups(async (items: Item[]) => {
      const answers = items.map((): Row | undefined => undefined);
      const rows = await statement(db, { asked: JSON.stringify(items.map((item, nth) => ({ nth, ...item }))) });
      for (const { nth, ...row } of rows) answers[nth] = row as Row;
      return answers;
    }),
  );
  return (db, item) => ask(db)(item);
}
