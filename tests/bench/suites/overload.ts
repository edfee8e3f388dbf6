import { Crowd, crowdSettings, findCeiling, type Journey } from "../crowd/journeys.ts";
import { playMidGame } from "../crowd/mid-game.ts";
import { printTable, quantile } from "../figures.ts";
import { DATABASES, type Served, withBench } from "../harness/bench.ts";

const OVERLOAD = { times: 3, seconds: 20 };
const AFTERWARDS = { times: 0.3, seconds: 6 };
/** A journey that takes longer, or does not complete, shows a server that has yet to recover. */
const SMOOTH_MS = 500;

function durationOf({ beganAt, endedAt }: Journey): number {
  return endedAt - beganAt;
}

async function overload({ url, peakMemoryMiB }: Served): Promise<Record<string, number>> {
  const ceiling = await findCeiling(url);
  const stopPlaying = await playMidGame(url);
  const crowd = new Crowd(url);
  const from = performance.now();
  await crowd.arrive(OVERLOAD.times * ceiling, OVERLOAD.seconds);
  const to = performance.now();
  const playing = stopPlaying();
  const [{ keptAlive, newConnection }] = await Promise.all([
    playing,
    crowd.arrive(AFTERWARDS.times * ceiling, AFTERWARDS.seconds),
  ]);
  await crowd.leave();

  const during = crowd.ended.filter(({ beganAt }) => beganAt < to);
  const ended = (wanted: Journey["outcome"]): Journey[] => during.filter(({ outcome }) => outcome === wanted);
  const rough = crowd.ended.filter((journey) => journey.outcome !== "completed" || durationOf(journey) > SMOOTH_MS);
  return {
    "Ceiling, journeys a second": ceiling,
    "Offered, a second": (during.length * 1000) / (to - from),
    "Completed, % of the ceiling": (100 * crowd.completedPerSecond(from, to)) / ceiling,
    "Turned away with `Retry-After`": ended("turned away").length,
    "Slowest refusal, ms": quantile(ended("turned away").map(durationOf), 1),
    "Refused after being let in": ended("cut short").length,
    "Timed out": ended("timed out").length,
    "A journey's move, p99 ms": quantile(crowd.moveDelays, 0.99),
    "A move in mid-game, p99 ms": quantile(keptAlive, 0.99),
    "The same on a new connection": quantile(newConnection, 0.99),
    "Recovered after, s": rough.reduce((last, { endedAt }) => Math.max(last, endedAt - to), 0) / 1000,
    "Peak memory, MiB": peakMemoryMiB(),
  };
}

export function run(): Promise<void> {
  return withBench(async (bench) => {
    const conditions = await bench.conditions(`${OVERLOAD.times} times the ceiling, for ${OVERLOAD.seconds} s`);
    const table = new Map<string, Record<string, string | number>>();
    for (const database of DATABASES) {
      for (const [name, figure] of Object.entries(await bench.on(database, overload, crowdSettings()))) {
        table.set(name, { Measure: name, ...table.get(name), [database]: figure });
      }
    }
    printTable(conditions, [...table.values()]);
  });
}
