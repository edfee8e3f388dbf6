import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { GAMES } from "@dawnboard/engine/games";
import type { Stone } from "@dawnboard/engine/onda";
import { ROOT } from "../../../scripts/checkout.ts";
import { printTable } from "../figures.ts";
import { type Side, withBench } from "../harness/bench.ts";
import { seedPlayers } from "../http/players.ts";

const SIZES = [10_000, 100_000];
const LEVEL = 12;
/** Ten times the entries may cost this much more memory, which allows for a heap that has yet to settle. */
const MOST_GROWTH = 1.5;
const PRINT_PEAK = "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";

/** A final event that everyone solved flawlessly within par, in one batch. */
async function seedEvent(side: Side, size: number): Promise<string> {
  const { sql } = side;
  const { board, solution } = GAMES.onda.generate(LEVEL);
  const events = (solution as Stone[]).map(({ cell, value }) => ({ type: "place", cell, value }));
  await sql`set session_replication_role = replica`;
  await seedPlayers(side, size);
  const [event] = await sql`
    insert into challenges (game, kind, difficulty, level, board, solution, opens_at, closes_at, final_at)
    values ('onda', 'event', 'medium', ${LEVEL}, ${JSON.stringify(board)}::text::json,
      ${JSON.stringify(solution)}::text::json, '2020-01-01Z', '2020-01-02Z', '2020-01-02Z') returning id`;
  const id: string = event?.id;
  await sql`
    with timed as (
      select id, ms, timestamptz '2020-01-01Z' as began, timestamptz '2020-01-01Z' + ms * interval '1 ms' as ended
      from players, lateral (select 5000 + name::int % 20000 as ms) pace),
    started as (
      insert into attempts (id, challenge_id, player_id, started_at, ended_at, status, move_count, snapshot)
      select id, ${id}, id, began, ended, 'solved', ${events.length}, '{}' from timed),
    logged as (
      insert into move_batches (attempt_id, from_move, to_move, received_at, events)
      select id, 0, ${events.length}, ended, ${JSON.stringify(events)}::text::json from timed),
    scored as (
      insert into results (attempt_id, challenge_id, player_id, score, duration_ms, mistakes, hints, finished_at, standing)
      select id, ${id}, id, 1000, ms, 0, 0, ended, 'ranked' from timed)
    insert into standings (board, player_id, solves, score, hints, duration_ms, mistakes, finished_after_ms)
    select ${id}, id, 1, 1000, 0, ms, 0, ms from timed`;
  await sql`analyze`;
  return id;
}

async function measure(side: Side, size: number): Promise<{ server: number; audit: number; seconds: number }> {
  const url = `${side.url}/api/v1/challenges/${await seedEvent(side, size)}/archive`;
  const cli = resolve(ROOT, process.env.BENCH_BUILD_DIR || "dist", "cli.js");
  const began = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", PRINT_PEAK, cli, "audit", url]);
  const [report, peakKiB] = stdout.split("\n");
  if (!report?.includes(`: ${size} ranked`)) throw new Error(`The audit missed entries: ${report}`);
  return { server: side.peakMemoryMiB(), audit: Number(peakKiB) / 1024, seconds: (performance.now() - began) / 1000 };
}

export function run(): Promise<void> {
  return withBench(async (bench) => {
    const conditions = await bench.conditions("One audit of the archive's address");
    const runs = [];
    for (const size of SIZES) runs.push({ size, ...(await bench.dawnboard((side) => measure(side, size))) });
    printTable(
      conditions,
      runs.map(({ size, server, audit, seconds }) => ({
        Entries: size,
        "Server's peak, MiB": server,
        "Audit's peak, MiB": audit,
        Seconds: seconds,
      })),
    );
    const [small, large] = runs;
    if (small && large && Math.max(large.server / small.server, large.audit / small.audit) > MOST_GROWTH) {
      throw new Error(`Peak memory grew more than ${MOST_GROWTH} times.`);
    }
  });
}
