import { setTimeout as sleep } from "node:timers/promises";
import { playOnda, WEDNESDAY } from "../crowd/journeys.ts";
import { printTable, quantile } from "../figures.ts";
import { type Bench, type Side, withBench } from "../harness/bench.ts";
import { atPace } from "../harness/clients.ts";
import { addressOf, type Call, DEFAULT_LIMITS, Line } from "../harness/line.ts";
import { clockAhead } from "../harness/process.ts";
import { seedPlayers, tokenOf } from "../http/players.ts";

/** Arrivals are spread over this long, which leaves the last of them time to finish inside the minute. */
const ARRIVALS_MS = 50_000;
/** Time to start the server and seed the players before its clock reaches midnight. */
const LEAD_MS = 8000;

interface Tally {
  delays: number[];
  /** Each day and board that a player met. */
  boards: Set<string>;
}

async function play(url: string, nth: number, { delays, boards }: Tally): Promise<void> {
  const line = Line.dial(url);
  const ask = async <Reply>(call: Call): Promise<Reply> => {
    const start = performance.now();
    const reply = await line.read<Reply>({ ...call, token: tokenOf(nth), headers: addressOf(nth) });
    delays.push(performance.now() - start);
    return reply;
  };
  boards.add(await playOnda(ask).finally(() => line.close()));
}

async function rush(side: Side, players: number, midnight: number): Promise<Record<string, string | number>> {
  await seedPlayers(side, players);
  const early = await side.sql`select 1 from challenges where date = ${WEDNESDAY}`;
  if (early.length > 0 || Date.now() > midnight) throw new Error("The day turned before the players were ready.");
  await sleep(midnight - Date.now() + 2);

  const tally: Tally = { delays: [], boards: new Set() };
  const errors: unknown[] = [];
  const games: Promise<unknown>[] = [];
  await atPace(players, ARRIVALS_MS / players, (nth) => {
    games.push(play(side.url, nth, tally).catch((error) => errors.push(error)));
  });
  await Promise.all(games);
  const seconds = (Date.now() - midnight) / 1000;
  const [stored] =
    await side.sql`select count(*)::int as results, count(distinct player_id)::int as players from results`;
  if (errors.length > 0) throw new Error(`${errors.length} players met an error. The first: ${errors[0]}`);
  if (
    tally.boards.size !== 1 ||
    ![...tally.boards][0]?.startsWith(WEDNESDAY) ||
    stored?.results !== players ||
    stored.players !== players
  ) {
    throw new Error(`${players} players met ${tally.boards.size} boards, and stored ${JSON.stringify(stored)}.`);
  }
  return {
    Players: players,
    Requests: tally.delays.length,
    "All done after, s": seconds,
    "p50, ms": quantile(tally.delays, 0.5),
    "p99, ms": quantile(tally.delays, 0.99),
    "Peak memory, MiB": side.peakMemoryMiB(),
  };
}

/** The server's own `Date.now` is set forward, so that it really does turn the day. */
function atMidnight(bench: Bench, players: number): Promise<Record<string, string | number>> {
  const midnight = Date.now() + LEAD_MS;
  const env = { ...DEFAULT_LIMITS, ...clockAhead(Date.parse(WEDNESDAY) - midnight) };
  return bench.dawnboard((side) => rush(side, players, midnight), env);
}

export function run(): Promise<void> {
  return withBench(async (bench) => {
    const conditions = await bench.conditions("A connection for each player");
    printTable(conditions, [await atMidnight(bench, 10_000)]);
  });
}
