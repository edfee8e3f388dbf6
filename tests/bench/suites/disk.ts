import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PGlite } from "@electric-sql/pglite";
import { newCacheFolder, ROOT } from "../../../scripts/checkout.ts";
import { DAY } from "../../support/clock.ts";
import { ADMIN_TOKEN, type Env, TEST_ENV } from "../../support/settings.ts";
import { HABITS, solveDaily } from "../disk/solvers.ts";
import { printTable, sum } from "../figures.ts";
import { DATABASES, type DatabaseName } from "../harness/bench.ts";
import { connect, createDatabase, openCluster } from "../harness/database.ts";
import { startProcess } from "../harness/process.ts";
import { buildOf, FIRST_RELEASE } from "../harness/release.ts";

const SOLVES_A_DAY = Number(process.env.BENCH_SOLVES_A_DAY || 100);
/** Growth is taken after the first days, which make the room that later moves use again if logs are packed. */
const PRESENT = { name: "Present", build: process.env.BENCH_BUILD_DIR || "dist", days: { first: 2, all: 14 } };
const DAYS_UNPACKED = { first: 1, all: 2 };
const FIRST_WEDNESDAY = Date.parse("2030-01-09T00:10Z");
/** So that moves arrive seconds apart, as people's do. Short gaps would pack better. */
const CLOCK_SPEED = 100;
const PATIENCE_MS = 120_000;

/** Each table with its indexes. A player's own rows are no part of a solve. */
const SIZES = `
  select relname::text as name, pg_total_relation_size(oid)::float8 as bytes from pg_class
  where relkind = 'r' and relnamespace = 'public'::regnamespace and relname not in ('players', 'tokens')`;

type Size = { name: string; bytes: number };

interface Store {
  env: Env;
  /** Only while no server runs. */
  sizesAfter(vacuum: string): Promise<Size[]>;
  drop(): Promise<void>;
}

async function newStore(database: DatabaseName): Promise<Store> {
  if (database === "Embedded") {
    const folder = await newCacheFolder("data");
    const sizesAfter = async (vacuum: string): Promise<Size[]> => {
      const client = await PGlite.create(join(folder, "pglite"));
      await client.exec(vacuum);
      return (await client.query<Size>(SIZES).finally(() => client.close())).rows;
    };
    return { env: { DATA_DIR: folder }, sizesAfter, drop: () => rm(folder, { recursive: true }) };
  }
  const cluster = await openCluster();
  const admin = connect(cluster.url);
  const { url, sql, drop } = await createDatabase(admin, cluster.url);
  return {
    env: { DATABASE_URL: url },
    sizesAfter: (vacuum) => sql.unsafe(vacuum).then(() => sql.unsafe<Size[]>(SIZES)),
    drop: async () => {
      await drop();
      await admin.end();
      await cluster.stop();
    },
  };
}

async function serveFrom<Made>(
  build: string,
  env: Env,
  at: number,
  use: (url: string) => Promise<Made>,
): Promise<Made> {
  const clock = `Date.now=()=>${at}+Math.floor(performance.now()*${CLOCK_SPEED})`;
  const args = [`--import=data:text/javascript,${encodeURIComponent(clock)}`, resolve(ROOT, build, "cli.js"), "serve"];
  const server = await startProcess(args, { ...TEST_ENV, ADMIN_TOKEN, LOG_LEVEL: "warn", ...env });
  return use(server.url).finally(server.stop);
}

/** Until every result is on its boards, and every log that is due is packed. */
async function settled(url: string): Promise<void> {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await sleep(250)) {
    const metrics = await (await fetch(`${url}/metrics`, { headers })).text();
    if (!/^dawnboard_(ranking|packing)_backlog (?!0$)/m.test(metrics)) return;
  }
  throw new Error("The server's backlog did not clear.");
}

async function measure(
  database: DatabaseName,
  { name, build, days }: typeof PRESENT,
): Promise<Record<string, string | number>> {
  const { env, sizesAfter, drop } = await newStore(database);
  try {
    await serveFrom(build, env, FIRST_WEDNESDAY, settled);
    const empty = await sizesAfter("vacuum full");
    const nights: Size[][] = [];
    let moves = 0;
    for (let day = 0; day < days.all; day++) {
      const wednesday = FIRST_WEDNESDAY + 7 * DAY * day;
      moves = await serveFrom(build, env, wednesday, (url) => solveDaily(url, SOLVES_A_DAY));
      await serveFrom(build, env, wednesday + 2 * DAY, settled);
      nights.push(await sizesAfter("vacuum"));
    }
    const bytesOf = (sizes: Size[] = [], tables = /./): number =>
      sum(sizes.filter((table) => tables.test(table.name)).map(({ bytes }) => bytes));
    const growth = (tables?: RegExp): number =>
      (bytesOf(nights.at(-1), tables) - bytesOf(nights[days.first - 1], tables)) /
      (days.all - days.first) /
      SOLVES_A_DAY;
    const mean = (sizes?: Size[]): number => (bytesOf(sizes) - bytesOf(empty)) / days.all / SOLVES_A_DAY;
    return {
      Database: database,
      Build: name,
      Solves: days.all * SOLVES_A_DAY,
      Moves: moves,
      "One more solve": growth(),
      "Its log": growth(/^(move_batches|packed_logs|packing_queue)$/),
      "Its standings": growth(/^(standings|signposts|rank_queue)$/),
      "Its attempt and result": growth(/^(attempts|results)$/),
      "All ÷ solves": mean(nights.at(-1)),
      "After `VACUUM FULL`": mean(await sizesAfter("vacuum full")),
    };
  } finally {
    await drop();
  }
}

export async function run(): Promise<void> {
  const builds = [{ name: FIRST_RELEASE, build: buildOf(FIRST_RELEASE), days: DAYS_UNPACKED }, PRESENT];
  // Nothing is timed, so all run side by side.
  const rows = await Promise.all(DATABASES.flatMap((database) => builds.map((build) => measure(database, build))));
  const habits = `${HABITS.notes} notes and ${HABITS.slips} slips`;
  printTable(`Bytes. ${SOLVES_A_DAY} solves a day, with ${habits} each. The target is 5,000.`, rows);
}
