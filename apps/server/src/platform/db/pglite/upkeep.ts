// PGlite is PostgreSQL without its background processes, so nothing analyzes, vacuums or checkpoints but this.
import { setTimeout as sleep } from "node:timers/promises";
import { getTableName, sql } from "drizzle-orm";
import type { Logger } from "pino";
import { type Db, rowsOf } from "../db.ts";
import { moveBatches } from "../schema.ts";
import { dropSpareSegments, flush, isCheckpointDue } from "./log.ts";

export const UPKEEP_TURN_MS = 2000;
const REST_TO_A_STEP = 8;
const LONGEST_REST_MS = 250;

/** A vacuum that must read more pages than this would be felt, so it waits until nobody is playing. */
export const MOST_PAGES_IN_PLAY = 4000;
/** With no move for this many turns, nobody is playing. */
const TURNS_TO_A_LULL = 300;
/** A day. On a site that never rests, one pause is better than a table that grows for ever. */
const MOST_TURNS_PUT_OFF = 43_200;

/** Changed rows that make a step due: a tenth of the table, within these bounds. */
const ANALYZE_AFTER = { least: 50, most: Number.POSITIVE_INFINITY };
const VACUUM_AFTER = { least: 500, most: 5000 };
/** An index keeps the size that it once had, so it is made anew if its table has lost nearly all its rows. */
const BLOATED = { leastPages: 500, rowsToAPage: 10 };

interface Table {
  id: number;
  /** Quoted. */
  name: string;
  isCatalogue: boolean;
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
        relnamespace = 'pg_catalog'::regnamespace as "isCatalogue",
        case when relnamespace = 'public'::regnamespace and pg_stat_get_last_analyze_time(oid) is null
          then pg_relation_size(oid) > 8192 else false end as "isUncounted",
        pg_stat_get_mod_since_analyze(oid)::float8 as changed,
        (pg_stat_get_dead_tuples(oid) + pg_stat_get_ins_since_vacuum(oid))::float8 as unvacuumed,
        pg_stat_get_tuples_inserted(oid)::float8 as inserted
      from pg_class where relkind = 'r' and relnamespace in ('public'::regnamespace, 'pg_catalog'::regnamespace)`,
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

/** Each step is one statement. A longer rest follows it, or a request of several statements would meet several steps. */
export class Upkeep {
  private movesSeen: number | undefined;
  private turnsWithNoMove = 0;
  private isCatchingUp = true;
  /** By table, the turns for which its vacuum has waited for a lull. */
  private readonly putOff = new Map<string, number>();

  constructor(
    private readonly db: Db,
    private readonly files: string,
    private readonly logger: Logger,
    private readonly turnsToALull = TURNS_TO_A_LULL,
  ) {}

  /** Before anyone is served, when a step may take as long as it needs. */
  async catchUp(): Promise<void> {
    await dropSpareSegments(this.db, this.files);
    // This also finds the dead rows that a crash has left uncounted.
    for (const table of await readTables(this.db)) await this.analyze(table);
    for (const table of await readTables(this.db)) await this.vacuum(table, true);
    await this.checkpoint();
  }

  async turn(isWanted: () => boolean = () => true): Promise<void> {
    this.isCatchingUp = false;
    // First, since on a full disk it is the step that makes room.
    await this.checkpoint();
    const tables = await readTables(this.db);
    const moves = tables.find(({ name }) => name === getTableName(moveBatches))?.inserted;
    this.turnsWithNoMove = moves === this.movesSeen ? this.turnsWithNoMove + 1 : 0;
    this.movesSeen = moves;
    for (const table of tables) {
      if (!isWanted()) return;
      await this.vacuum(table, this.turnsWithNoMove >= this.turnsToALull);
      await this.analyze(table);
    }
  }

  private async checkpoint(): Promise<void> {
    if (!(await isCheckpointDue(this.db))) return;
    await this.run("checkpoint");
    await flush(this.files);
  }

  /** It reads a sample of a fixed size, and makes PostgreSQL plan the table's prepared statements again. */
  private async analyze(table: Table): Promise<void> {
    if (table.isCatalogue) return;
    if (table.isUncounted || isDue(table.changed, table, ANALYZE_AFTER)) await this.run(`analyze ${table.name}`);
  }

  private async vacuum(table: Table, isLull: boolean): Promise<void> {
    if (!isDue(table.unvacuumed, table, VACUUM_AFTER)) return;
    const { name } = table;
    const { pages, indexPages } = await sizeOf(this.db, table);
    const waited = this.putOff.get(name) ?? 0;
    this.putOff.set(name, waited + 1);
    if (pages + indexPages > MOST_PAGES_IN_PLAY && !isLull && waited < MOST_TURNS_PUT_OFF) return;
    await this.run(`vacuum ${name}`);
    this.putOff.delete(name);
    if (indexPages < BLOATED.leastPages) return;
    const { rowsInIndexes } = await sizeOf(this.db, table);
    if (rowsInIndexes < indexPages * BLOATED.rowsToAPage) await this.run(`reindex table ${name}`);
  }

  private async run(step: string): Promise<void> {
    const start = performance.now();
    await this.db.execute(sql.raw(step));
    const ms = Math.round(performance.now() - start);
    this.logger.debug({ step, ms }, "the database was looked after");
    if (!this.isCatchingUp) await sleep(Math.min(REST_TO_A_STEP * ms, LONGEST_REST_MS));
  }
}
