// PostgreSQL stops answering, with every connection left open, while newcomers keep arriving.
import { setTimeout as sleep } from "node:timers/promises";
import type { Relay } from "../../support/relay.ts";
import { ADMIN_TOKEN } from "../../support/settings.ts";
import { Crowd, crowdSettings, type Journey } from "../crowd/journeys.ts";
import { printTable, quantile } from "../figures.ts";
import { type Served, withBench } from "../harness/bench.ts";

const JOURNEYS_A_SECOND = 20;
const SECONDS = { before: 2, hung: 15, after: 8 };
const POLL_MS = 250;

interface Poll {
  beganAt: number;
  endedAt: number;
  status: number;
}

/** Asks at an even pace, without waiting for the last answer. */
async function poll(url: string, seconds: number): Promise<Poll[]> {
  const ask = async (_: unknown, nth: number): Promise<Poll> => {
    await sleep(nth * POLL_MS);
    const beganAt = performance.now();
    const reply = await fetch(url, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
    await reply.text();
    return { beganAt, endedAt: performance.now(), status: reply.status };
  };
  return Promise.all(Array.from({ length: (seconds * 1000) / POLL_MS }, ask));
}

function longest(calls: (Poll | Journey)[]): number {
  const durations = calls.map(({ beganAt, endedAt }) => endedAt - beganAt);
  return quantile(durations, 1) / 1000;
}

function secondsToFirst(calls: (Poll | Journey)[], from: number): number {
  const ends = calls.filter(({ beganAt }) => beganAt >= from).map(({ endedAt }) => endedAt - from);
  return quantile(ends, 0) / 1000;
}

async function hang({ url }: Served, relay: Relay): Promise<Record<string, number>> {
  const crowd = new Crowd(url);
  await crowd.arrive(JOURNEYS_A_SECOND, SECONDS.before);
  relay.freeze();
  const frozenAt = performance.now();
  const readiness = poll(`${url}/readyz`, SECONDS.hung + SECONDS.after);
  const scraping = poll(`${url}/metrics`, SECONDS.hung);
  await crowd.arrive(JOURNEYS_A_SECOND, SECONDS.hung);
  relay.mend();
  const mendedAt = performance.now();
  await crowd.arrive(JOURNEYS_A_SECOND, SECONDS.after);
  const [checks, scrapes] = await Promise.all([readiness, scraping, crowd.leave()]);

  const answered = (polls: Poll[], wanted: number): Poll[] => polls.filter(({ status }) => status === wanted);
  const failed = crowd.ended.filter(({ outcome }) => outcome !== "completed");
  return {
    "`/readyz` says 503 after, s": secondsToFirst(answered(checks, 503), frozenAt),
    "Slowest `/readyz`, s": longest(checks),
    "Slowest 503 to a player, s": longest(failed),
    "Journeys that timed out": failed.filter(({ outcome }) => outcome === "timed out").length,
    "Scrapes of `/metrics` that failed": scrapes.length - answered(scrapes, 200).length,
    "Slowest scrape, s": longest(scrapes),
    "Ready again after, s": secondsToFirst(answered(checks, 200), mendedAt),
    "Last 503 to a player after, s": Math.max(0, ...failed.map(({ endedAt }) => endedAt - mendedAt)) / 1000,
  };
}

export function run(): Promise<void> {
  return withBench(async (bench) => {
    const conditions = await bench.conditions(`${JOURNEYS_A_SECOND} journeys a second, a hang of ${SECONDS.hung} s`);
    const env = { ...crowdSettings(), ADMIN_TOKEN, LOG_LEVEL: "error" };
    const figures = await bench.relayed((behind, relay) => behind.dawnboard((server) => hang(server, relay), env));
    const rows = Object.entries(figures).map(([name, figure]) => ({ Measure: name, PostgreSQL: figure }));
    printTable(conditions, rows);
  });
}
