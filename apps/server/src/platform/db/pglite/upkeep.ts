// PGlite is PostgreSQL without its background processes, so nothing analyzes, vacuums or checkpoints but this.
import { getTableName, sql } from "drizzle-orm";
import { type Db, rowsOf } from "../db.ts";
import { moveBatches } from "../schema.ts";
import { checkpointIfDue } from "./log.ts";

/** A vacuum that must read more pages than this would be felt, so it waits until nobody is playing. */
export const MOST_PAGES_IN_PLAY = 4000;
/** With no move for this many turns, nobody is playing. */
export const TURNS_TO_A_LULL = 300;

/** Changed rows that make a step due: a tenth of the table, within these bounds. */
const ANALYZE_AFTER = { least: 50, most: Number.POSITIVE_INFINITY };
const VACUUM_AFTER = { least: 500, most: 5000 };
/** An index keeps the size that it once had, so it is made anew if its table has lost nearly all its rows. */
const BLOATED = { leastPages: 500, rowsToAPage: 10 };

interface Table {
  id: number;
  /** Quoted. */
  name: string;
  rows: number;
  /** The counts below are lost in a crash, and start again from an ANALYZE. */
  isUncounted: boolean;
  changed: number;
  unvacuumed: number;
  inserted: number;
}

interface Size {
  /** Those of the table that a vacuum cannot skip. */
  pages: number;
  indexPages: number;
  rowsInIndexes: number;
}

async function readTables(db: Db): Promise<Table[]> {
  await db.execute(sql`select pg_stat_force_next_flush()`);
  return rowsOf<Table>(
    db,
    sql`select oid::int as id, oid::regclass::text as name, greatest(reltuples, 0)::float8 as rows,
        pg_stat_get_last_analyze_time(oid) is null and pg_relation_size(oid) > 8192 as "isUncounted",
        pg_stat_get_mod_since_analyze(oid)::float8 as changed,
        (pg_stat_get_dead_tuples(oid) + pg_stat_get_ins_since_vacuum(oid))::float8 as unvacuumed,
        pg_stat_get_tuples_inserted(oid)::float8 as inserted
      from pg_class where relkind = 'r' and (relnamespace = 'public'::regnamespace or relname = 'pg_statistic')`,
  );
}

async function sizeOf(db: Db, { id }: Table): Promise<Size> {
  const [size] = await rowsOf<Size>(
    db,
    sql`select (pg_relation_size(oid) / 8192 - relallvisible)::int as pages,
        (pg_indexes_size(oid) / 8192)::int as "indexPages",
        reltuples::float8 * (select count(*) from pg_index where indrelid = t.oid) as "rowsInIndexes"
      from pg_class t where oid = ${id}::int`,
  );
  return size ?? { pages: 0, indexPages: 0, rowsInIndexes: 0 };
}

function isDue(count: number, { rows }: Table, { least, most }: typeof VACUUM_AFTER): boolean {
  return count >= Math.min(least + rows / 10, most);
}

/** Each step is one statement on one table, so that whoever is waiting goes between two of them. */
export class Upkeep {
  private movesSeen: number | undefined;
  private turnsWithNoMove = 0;

  constructor(
    private readonly db: Db,
    private readonly files: string,
  ) {}

  /** Before anyone is served, when a step may take as long as it needs. */
  async catchUp(): Promise<void> {
    await this.analyze(await readTables(this.db));
    await this.vacuum(await readTables(this.db), Number.POSITIVE_INFINITY);
    await checkpointIfDue(this.db, this.files);
  }

  async turn(): Promise<void> {
    // First, since on a full disk it is the step that makes room.
    await checkpointIfDue(this.db, this.files);
    const tables = await readTables(this.db);
    const moves = tables.find(({ name }) => name === getTableName(moveBatches))?.inserted;
    this.turnsWithNoMove = moves === this.movesSeen ? this.turnsWithNoMove + 1 : 0;
    this.movesSeen = moves;
    await this.vacuum(tables, this.turnsWithNoMove < TURNS_TO_A_LULL ? MOST_PAGES_IN_PLAY : Number.POSITIVE_INFINITY);
    await this.analyze(tables);
  }

  /** It reads a sample of a fixed size, and makes PostgreSQL plan the table's prepared statements again. */
  private async analyze(tables: Table[]): Promise<void> {
    for (const table of tables.filter(({ name }) => name !== "pg_statistic")) {
      if (table.isUncounted || isDue(table.changed, table, ANALYZE_AFTER)) await this.run("analyze", table);
    }
  }

  private async vacuum(tables: Table[], mostPages: number): Promise<void> {
    for (const table of tables.filter((each) => isDue(each.unvacuumed, each, VACUUM_AFTER))) {
      const { pages, indexPages } = await sizeOf(this.db, table);
      if (pages + indexPages > mostPages) continue;
      await this.run("vacuum", table);
      if (indexPages < BLOATED.leastPages) continue;
      const { rowsInIndexes } = await sizeOf(this.db, table);
      if (rowsInIndexes < indexPages * BLOATED.rowsToAPage) await this.run("reindex table", table);
    }
  }

  private async run(command: string, { name }: Table): Promise<void> {
    await this.db.execute(sql.raw(`${command} ${name}`));
  }
}
