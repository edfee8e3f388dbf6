import { randomUUID } from "node:crypto";
import type { ArrowBoard } from "@dawnboard/engine/sudoku";
import { crowdSettings } from "../crowd/journeys.ts";
import { inTurns, median, printTable, ROUNDS } from "../figures.ts";
import { type Bench, type Side, withBench } from "../harness/bench.ts";
import { type Call, hammer, Line } from "../harness/line.ts";
import { callerOf, dailyOf, rightDigits, seedAttempts, seedPlayers } from "../http/players.ts";
import { CONNECTIONS, finishers } from "../http/whole-logs.ts";

const MOVES = 12_000;
/** Enough that each stays within the limits, and none finishes their board. */
const PLAYERS = 2000;
const READS = 20_000;
const LONG_LOG = { short: 40, long: 4000, samples: 300 };

type Row = Record<string, string | number>;

function row(work: string, own: number, baseline: number): Row {
  return { Work: work, Dawnboard: own, Baseline: baseline, Ratio: own / baseline };
}

async function perSecond(
  url: string,
  count: number,
  callFor: (nth: number, connection: number) => Call,
): Promise<number> {
  return count / (await hammer(url, CONNECTIONS, count, callFor));
}

/** Gives each player's next move: a note in an empty cell, which is legal for ever. */
async function noteTakers(side: Side): Promise<(player: number, count?: number) => Call> {
  const daily = await dailyOf(side, "arrow-sudoku");
  await seedPlayers(side, CONNECTIONS);
  const attemptIds = await seedAttempts(side, daily);
  const note = { type: "note", cells: [(daily.board as ArrowBoard).givens.indexOf(".")], digit: 1, kind: "centre" };
  const lengths = attemptIds.map(() => 0);
  return (player, count = 1) => {
    const from = lengths[player] ?? 0;
    lengths[player] = from + count;
    const json = JSON.stringify({ from, moves: Array(count).fill(note) });
    return { path: `/attempts/${attemptIds[player]}/moves`, ...callerOf(player), json };
  };
}

/** Gives a round to run, in which the players take turns to enter their next right digit. */
async function singleMoves(side: Side): Promise<() => Promise<number>> {
  const daily = await dailyOf(side, "arrow-sudoku");
  await seedPlayers(side, PLAYERS);
  const attemptIds = await seedAttempts(side, daily);
  const bodies = rightDigits(daily).map((move, from) => JSON.stringify({ from, moves: [move] }));
  if (bodies.length * PLAYERS <= ROUNDS * MOVES) throw new Error("The board has too few empty cells.");
  let sent = 0;
  return () =>
    perSecond(side.url, MOVES, () => {
      const [player, json] = [sent % PLAYERS, bodies[Math.floor(sent++ / PLAYERS)]];
      return { path: `/attempts/${attemptIds[player]}/moves`, ...callerOf(player), json };
    });
}

function againstInserts(bench: Bench, own: () => Promise<number>): Promise<[number, number]> {
  const json = '{"from":0,"moves":[{"type":"digit","cell":1,"digit":1}]}';
  const insert = { path: `/attempts/${randomUUID()}/moves`, ...callerOf(0), json };
  return bench.baseline("hono", (bare) => inTurns(own, () => perSecond(bare.url, MOVES, () => insert)));
}

async function reads(bench: Bench, own: Side): Promise<Row[]> {
  const paths = {
    "`GET /daily`": "/daily",
    "A leaderboard's first page": `/challenges/${(await dailyOf(own, "arrow-sudoku")).id}/leaderboard`,
  };
  const pages: Record<string, string> = {};
  for (const path of Object.values(paths)) pages[path] = await (await fetch(`${own.url}/api/v1${path}`)).text();
  const measure = async (bare: Side): Promise<Row[]> => {
    const rows = [];
    for (const [work, path] of Object.entries(paths)) {
      const read =
        ({ url }: Side) =>
        () =>
          perSecond(url, READS, (nth) => ({ path, ...callerOf(nth % PLAYERS) }));
      rows.push(row(work, ...(await inTurns(read(own), read(bare)))));
    }
    return rows;
  };
  return bench.baseline("hono", measure, { PAGES: JSON.stringify(pages) });
}

/** Half the players have short logs and half long. Each makes only a few timed moves, so the lengths hold. */
async function longLogs(side: Side): Promise<Row> {
  const nextMove = await noteTakers(side);
  const line = await Line.open(side.url);
  for (let player = 0; player < CONNECTIONS; player++) {
    for (let length = player % 2 ? LONG_LOG.long : LONG_LOG.short; length > 0; length -= 10)
      await line.call(nextMove(player, 10));
  }
  const times: [number[], number[]] = [[], []];
  for (let sample = 0; sample < 2 * LONG_LOG.samples; sample++) {
    const start = performance.now();
    await line.call(nextMove(sample % CONNECTIONS));
    times[sample % 2]?.push(performance.now() - start);
  }
  line.close();
  const [short, long] = [median(times[0]), median(times[1])];
  return { "On a log of 4,000, ms": long, "On a log of 40, ms": short, Ratio: long / short, Target: "at most 2" };
}

export function run(): Promise<void> {
  return withBench(async (bench) => {
    const conditions = await bench.conditions(
      `Requests a second, ${CONNECTIONS} connections, signed in, default limits`,
    );
    const rows: Row[] = [];
    await bench.dawnboard(async (side) => {
      rows.push(row("One judged, committed move", ...(await againstInserts(bench, await singleMoves(side)))));
    }, crowdSettings());
    await bench.dawnboard(async (side) => {
      const games = await againstInserts(bench, await finishers(side));
      rows.push(row("A whole 60-move log, scored and ranked", ...games), ...(await reads(bench, side)));
    }, crowdSettings());
    printTable(conditions, rows);
    printTable("One move, one request at a time, median", [await bench.dawnboard(longLogs)]);
  });
}
