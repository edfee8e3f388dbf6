import { getTableName, type SQL, sql } from "drizzle-orm";
import { type Db, rowsOf } from "../platform/db/db.ts";
import { homeSchemaOf, tableNamesAt } from "../platform/db/migrations.ts";
import { instances, keptReplies, rankBuckets, rankQueue, seekers, standings } from "../platform/db/schema.ts";

/** The leaderboards are worked out again from the results, and the others matter only to the servers that wrote them. */
const LEFT_OUT: readonly string[] = [rankQueue, standings, rankBuckets, instances, seekers, keptReplies].map(
  getTableName,
);

export interface Table {
  name: string;
  /** Without those that the database computes. */
  columns: string[];
  /** Those that number themselves. */
  counters: string[];
  parents: string[];
}

/** Ours at that version, so that a new one is backed up without anyone's remembering to. Parents come first. */
export async function tablesOf(db: Db, schemaVersion: number): Promise<Table[]> {
  const columnsWhere = (condition: string): SQL =>
    sql.raw(`(
    select coalesce(json_agg(attname order by attnum), '[]') from pg_attribute
    where attrelid = t.oid and attnum > 0 and not attisdropped and ${condition})`);
  const found = await rowsOf<Table>(
    db,
    sql`
      select relname::text as name, ${columnsWhere("attgenerated = ''")} as columns,
        ${columnsWhere("attidentity <> ''")} as counters,
        (select coalesce(json_agg(p.relname), '[]') from pg_constraint c join pg_class p on p.oid = c.confrelid
          where c.conrelid = t.oid and p.oid <> t.oid) as parents
      from pg_class t where relkind = 'r' and relnamespace = quote_ident(${await homeSchemaOf(db)})::regnamespace
      order by relname`,
  );
  const ours = tableNamesAt(schemaVersion);
  const kept = found.filter(({ name }) => ours.includes(name) && !LEFT_OUT.includes(name));
  const ordered = new Set<Table>();
  const add = (table: Table): void => {
    for (const parent of kept) if (table.parents.includes(parent.name)) add(parent);
    ordered.add(table);
  };
  kept.forEach(add);
  return [...ordered];
}

export async function countRows(db: Db, tables: readonly Table[]): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const { name } of tables) {
    const [row] = await rowsOf<{ total: number }>(
      db,
      sql`select count(*)::float8 as total from ${sql.identifier(name)}`,
    );
    counts[name] = row?.total ?? 0;
  }
  return counts;
}

/** Takes a JSON list of rows, and gives how many it held. */
export async function insertRows(tx: Db, table: Table, json: string): Promise<number> {
  const name = sql.identifier(table.name);
  const columns = sql.join(
    table.columns.map((column) => sql.identifier(column)),
    sql`, `,
  );
  const insert = sql`
    with inserted as (
      insert into ${name} (${columns}) overriding system value
      select ${columns} from json_populate_recordset(null::${name}, ${json}::text::json) returning 1)
    select count(*)::int as total from inserted`;
  return (await rowsOf<{ total: number }>(tx, insert))[0]?.total ?? 0;
}

export async function resumeCounters(tx: Db, tables: readonly Table[]): Promise<void> {
  for (const { name, counters } of tables) {
    for (const column of counters) {
      await tx.execute(sql`
        select setval(pg_get_serial_sequence(${name}, ${column}), max(${sql.identifier(column)}))
        from ${sql.identifier(name)}`);
    }
  }
}
