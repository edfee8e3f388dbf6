import { type SQL, sql } from "drizzle-orm";
import { type Db, rowsOf } from "../platform/db/db.ts";
import { refuseNewerSchema, schemaVersionOf } from "../platform/db/migrations.ts";
import { inSlices } from "../platform/slices.ts";
import { countRows, type Table, tablesOf } from "./queries.ts";

const ROWS_A_READ = 250;

/** The data as it was at one moment. */
export interface Snapshot {
  schemaVersion: number;
  tables: Table[];
  rowCounts(): Promise<Record<string, number>>;
  /** As JSON, some at a time. */
  rows(table: string): AsyncGenerator<{ json: string }[]>;
}

export type SnapshotTaker = (db: Db, use: (snapshot: Snapshot) => Promise<void>) => Promise<void>;

async function schemaOf(db: Db): Promise<Pick<Snapshot, "schemaVersion" | "tables">> {
  const schemaVersion = await schemaVersionOf(db);
  if (schemaVersion === 0) throw new Error("the database is empty, so there is nothing to back up");
  // Its new tables would be taken for another program's.
  refuseNewerSchema(schemaVersion);
  return { schemaVersion, tables: await tablesOf(db, schemaVersion) };
}

async function* fetchRows(tx: Db, table: string): AsyncGenerator<{ json: string }[]> {
  await tx.execute(
    sql`declare backup no scroll cursor for select to_json(t)::text as json from ${sql.identifier(table)} t`,
  );
  for (;;) {
    const rows = await rowsOf<{ json: string }>(tx, sql.raw(`fetch ${ROWS_A_READ} from backup`));
    if (rows.length === 0) break;
    yield rows;
  }
  await tx.execute(sql`close backup`);
}

/** Holds one connection throughout. */
export const inTransaction: SnapshotTaker = (db, use) =>
  db.transaction(
    async (tx) => {
      const schema = await schemaOf(tx);
      await use({ ...schema, rowCounts: () => countRows(tx, schema.tables), rows: (table) => fetchRows(tx, table) });
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );

/** Of 8 KiB. */
const BLOCKS_A_READ = { counting: 128, copying: 16 };

/** Where a table lay when the snapshot was taken. */
interface Extent {
  name: string;
  file: string;
  blocks: number;
}

/** A version of a row keeps its place, `ctid`, and the transaction that wrote it, `xmin`, for as long as it lives. */
function isOlder(writer: string, snapshotId: number): string {
  return `age(${writer}) not between 0 and age('${snapshotId}'::xid)`;
}

async function extentsOf(db: Db, tables: Table[]): Promise<Extent[]> {
  const names = JSON.stringify(tables.map(({ name }) => name));
  return rowsOf(
    db,
    sql`select name, pg_relation_filenode(quote_ident(name))::text as file,
        (pg_relation_size(quote_ident(name)) / current_setting('block_size')::int)::int as blocks
      from json_array_elements_text(${names}::text::json) name`,
  );
}

/** From now on, a trigger sets aside each row that is older than this transaction as it is changed or deleted. */
async function setAsideFromNow(tx: Db, tables: Table[]): Promise<number> {
  const [now] = await rowsOf<{ id: string }>(tx, sql`select pg_current_xact_id()::xid::text as id`);
  const snapshotId = Number(now?.id);
  const statements = [
    "create schema backup",
    "create table backup.aside (name text, place tid, writer xid, json text)",
    "create index on backup.aside (name, place)",
    `create function backup.set_aside() returns trigger language plpgsql as $$ begin
      if ${isOlder("old.xmin", snapshotId)} then
        insert into backup.aside values (tg_table_name, old.ctid, old.xmin, to_json(old)::text);
      end if;
      return null;
    end $$`,
    ...tables.map(
      ({ name }) =>
        `create trigger set_aside after update or delete on "${name}" for each row execute function backup.set_aside()`,
    ),
  ];
  for (const statement of statements) await tx.execute(sql.raw(statement));
  return snapshotId;
}

/** Takes the triggers with it. */
export async function discardSnapshot(db: Db): Promise<void> {
  await db.execute(sql`drop schema if exists backup cascade`);
}

/** Reads a table as it was: the rows that have not changed since, and those that were set aside. */
class OldTable {
  constructor(
    private readonly db: Db,
    private readonly extent: Extent,
    private readonly snapshotId: number,
  ) {}

  async count(): Promise<number> {
    let total = 0;
    for await (const [after, before] of this.stretches(BLOCKS_A_READ.counting)) {
      const { kept, aside } = this.between(after, before);
      const query = sql`select ((select count(*) ${kept}) + (select count(*) ${aside}))::int as found`;
      total += (await rowsOf<{ found: number }>(this.db, query))[0]?.found ?? 0;
    }
    return total;
  }

  async *rows(): AsyncGenerator<{ json: string }[]> {
    for await (const [start, before] of this.stretches(BLOCKS_A_READ.copying)) {
      for (let after: string | undefined = start; after; ) {
        const { kept, aside } = this.between(after, before);
        const rows: { last: string; json: string }[] = await rowsOf(
          this.db,
          sql`select place::text as last, json from (
              select ctid as place, to_json(t)::text as json from ${sql.identifier(this.extent.name)} t
              where ctid = any (array(select ctid ${kept} order by ctid limit ${ROWS_A_READ}))
              union all select place, json ${aside}) found
            order by place limit ${ROWS_A_READ}`,
        );
        yield rows;
        after = rows[ROWS_A_READ - 1]?.last;
      }
    }
  }

  /** No row is at the place 0 of a block. */
  private stretches(blocks: number): AsyncGenerator<[string, string]> {
    const length = Math.ceil(this.extent.blocks / blocks);
    return inSlices(Array.from({ length }, (_, nth) => [`(${nth * blocks},0)`, `(${(nth + 1) * blocks},0)`]));
  }

  private between(after: string, before: string): Record<"kept" | "aside", SQL> {
    const { name } = this.extent;
    const isWanted = (place: string, writer: string): SQL =>
      sql`${sql.raw(place)} > ${after}::text::tid and ${sql.raw(place)} < ${before}::text::tid
        and ${sql.raw(isOlder(writer, this.snapshotId))}`;
    return {
      kept: sql`from ${sql.identifier(name)} where ${isWanted("ctid", "xmin")}`,
      aside: sql`from backup.aside where name = ${name} and ${isWanted("place", "writer")}`,
    };
  }
}

/**
 * For the embedded database while it serves, whose one connection cannot be held: short statements, with play going on
 * between them. It counts on no other transaction being open as it begins, and on being the only such snapshot.
 */
export const withoutHolding: SnapshotTaker = async (db, use) => {
  const schema = await schemaOf(db);
  await discardSnapshot(db);
  const [snapshotId, extents] = await db.transaction(
    async (tx) => [await setAsideFromNow(tx, schema.tables), await extentsOf(tx, schema.tables)] as const,
  );
  const tables = new Map(extents.map((extent) => [extent.name, new OldTable(db, extent, snapshotId)]));
  try {
    await use({
      ...schema,
      rowCounts: async () => {
        const counts: Record<string, number> = {};
        for (const [name, table] of tables) counts[name] = await table.count();
        return counts;
      },
      rows: async function* (name) {
        yield* tables.get(name)?.rows() ?? [];
      },
    });
    const moved = (await extentsOf(db, schema.tables)).find(({ file }, nth) => file !== extents[nth]?.file);
    if (moved) throw new Error(`the table ${moved.name} was rewritten during the backup`);
  } finally {
    await discardSnapshot(db);
  }
};
