import type { DailyReply } from "@dawnboard/protocol";
import { Crowd, crowdSettings, newPlayer, playOnda } from "../crowd/journeys.ts";
import { inTurns, printTable } from "../figures.ts";
import { DATABASES, type Served, withBench } from "../harness/bench.ts";
import { repeat } from "../harness/clients.ts";
import { type Call, Line } from "../harness/line.ts";

const READERS = 500;
const SOLVES_A_SECOND = 20;
const CONNECTIONS = [32, 1];
const ROUND_SECONDS = 1;

type Reader = Pick<Call, "token" | "headers">;

async function solver(url: string): Promise<Reader> {
  const line = Line.dial(url);
  const player = await newPlayer(line);
  await playOnda((call) => line.read({ ...call, ...player })).finally(() => line.close());
  return player;
}

async function onlooker(url: string): Promise<Reader> {
  const line = Line.dial(url);
  return newPlayer(line).finally(() => line.close());
}

/** Reads a second, while journeys arrive. Each journey fails unless it finds its own result at once. */
async function readDuringSolves(url: string, connections: number, callFor: (nth: number) => Call): Promise<number> {
  const crowd = new Crowd(url);
  const lines = await repeat(connections, connections, () => Line.open(url));
  const endAt = performance.now() + ROUND_SECONDS * 1000;
  let reads = 0;
  const read = async (line: Line): Promise<void> => {
    while (performance.now() < endAt) await line.call(callFor(reads++));
    line.close();
  };
  await Promise.all([crowd.arrive(SOLVES_A_SECOND, ROUND_SECONDS), ...lines.map(read)]);
  await crowd.leave();
  if (crowd.ended.some(({ outcome }) => outcome !== "completed")) throw new Error("The readers kept a solver out.");
  return reads / ROUND_SECONDS;
}

async function measure({ url }: Served): Promise<Record<string, number>[]> {
  const solvers = await repeat(READERS, 8, () => solver(url));
  const onlookers = await repeat(READERS, 8, () => onlooker(url));
  const { challenges } = (await (await fetch(`${url}/api/v1/daily`)).json()) as DailyReply;
  const path = `/challenges/${challenges.find(({ game }) => game === "onda")?.id}/leaderboard`;
  const rows = [];
  for (const connections of CONNECTIONS) {
    const reading = (readers: Reader[]) => (): Promise<number> =>
      readDuringSolves(url, connections, (nth) => ({ path, ...readers[nth % READERS] }));
    const [visitors, solved, unsolved] = await inTurns(
      reading(solvers.map(({ headers }) => ({ headers }))),
      reading(solvers),
      reading(onlookers),
    );
    rows.push({
      Connections: connections,
      "No token": visitors,
      "Have solved": solved,
      Ratio: solved / visitors,
      "Have not": unsolved,
      "Their ratio": unsolved / visitors,
    });
  }
  return rows;
}

export function run(): Promise<void> {
  return withBench(async (bench) => {
    const conditions = await bench.conditions(`First pages a second, while ${SOLVES_A_SECOND} solves a second arrive`);
    const rows = [];
    for (const Database of DATABASES) {
      for (const row of await bench.on(Database, measure, crowdSettings())) rows.push({ Database, ...row });
    }
    printTable(conditions, rows);
  });
}
