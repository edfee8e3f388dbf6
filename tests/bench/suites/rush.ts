import { setTimeout as sleep } from "node:timers/promises";
import { solve } from "@dawnboard/engine";
import { type OndaBoard, onda, type Stone } from "@dawnboard/engine/onda";
import type { Attempt, DailyReply, LeaderboardReply } from "@dawnboard/protocol";
import { printTable, quantile } from "../figures.ts";
import { type Bench, type Side, withBench } from "../harness/bench.ts";
import { atPace } from "../harness/clients.ts";
import { type Call, Line } from "../harness/line.ts";
import { seedPlayers, tokenOf } from "../http/players.ts";

/** Arrivals are spread over this long, which leaves the last of them time to finish inside the minute. */
const ARRIVALS_MS = 50_000;
/** Time to start the server and seed the players before its clock reaches midnight. */
const LEAD_MS = 8000;
/** A Wednesday, whose ONDA has four or five stones. */
const DATE = "2030-01-09";

interface Tally {
  delays: number[];
  /** By board, as JSON. */
  solutions: Map<string, Stone[]>;
}

/** On a connection of their own: the day, the start, a request for each stone, and their rank. */
async function play(url: string, token: string, { delays, solutions }: Tally): Promise<void> {
  const line = await Line.open(url);
  const ask = async <Reply>(call: Call): Promise<Reply> => {
    const start = performance.now();
    const reply = await line.read<Reply>({ ...call, token });
    delays.push(performance.now() - start);
    return reply;
  };
  try {
    const { date, challenges } = await ask<DailyReply>({ path: "/daily" });
    if (date !== DATE) throw new Error(`A player was given ${date}.`);
    const challenge = `/challenges/${challenges.find(({ game }) => game === "onda")?.id}`;
    const { id, board } = await ask<Attempt>({ path: `${challenge}/attempts`, json: "" });
    const stones = solutions.get(JSON.stringify(board)) ?? solve(onda, board as OndaBoard).solution ?? [];
    solutions.set(JSON.stringify(board), stones);
    for (const [from, stone] of stones.entries()) {
      await ask({
        path: `/attempts/${id}/moves`,
        json: JSON.stringify({ from, moves: [{ type: "place", ...stone }] }),
      });
    }
    if (!(await ask<LeaderboardReply>({ path: `${challenge}/leaderboard` })).me)
      throw new Error("A player has no rank.");
  } finally {
    line.close();
  }
}

async function rush(side: Side, players: number, midnight: number): Promise<Record<string, string | number>> {
  await seedPlayers(side, players);
  const early = await side.sql`select 1 from challenges where date = ${DATE}`;
  if (early.length > 0 || Date.now() > midnight) throw new Error("The day turned before the players were ready.");
  await sleep(midnight - Date.now() + 2);

  const tally: Tally = { delays: [], solutions: new Map() };
  const errors: unknown[] = [];
  const games: Promise<unknown>[] = [];
  await atPace(players, ARRIVALS_MS / players, (nth) => {
    games.push(play(side.url, tokenOf(nth), tally).catch((error) => errors.push(error)));
  });
  await Promise.all(games);
  const seconds = (Date.now() - midnight) / 1000;
  const [stored] =
    await side.sql`select count(*)::int as results, count(distinct player_id)::int as players from results`;
  if (errors.length > 0) throw new Error(`${errors.length} players met an error. The first: ${errors[0]}`);
  if (tally.solutions.size !== 1 || stored?.results !== players || stored.players !== players) {
    throw new Error(`${players} players met ${tally.solutions.size} boards, and stored ${JSON.stringify(stored)}.`);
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
  const shift = `const{now}=Date;Date.now=()=>now()+${Date.parse(DATE) - midnight}`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(shift)}` };
  return bench.dawnboard((side) => rush(side, players, midnight), env);
}

export function run(): Promise<void> {
  return withBench(async (bench) => {
    const conditions = await bench.conditions("A connection for each player");
    printTable(conditions, [await atMidnight(bench, 10_000), await atMidnight(bench, 1000)]);
  });
}
