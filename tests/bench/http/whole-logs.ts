import { setTimeout as sleep } from "node:timers/promises";
import { ROUNDS } from "../figures.ts";
import type { Side } from "../harness/bench.ts";
import { hammer } from "../harness/line.ts";
import { callerOf, type Daily, dailyOf, rightDigits, seedAttempts, seedPlayers } from "./players.ts";

export const CONNECTIONS = 64;
const LOG_LENGTH = 60;
const GAMES_A_ROUND = 10_000;

/** A sudoku's answers, after as many notes as make it up to 60 moves. */
function wholeLog(daily: Daily): string {
  const digits = rightDigits(daily);
  const notes = digits
    .slice(0, LOG_LENGTH - digits.length)
    .map(({ cell, digit }) => ({ type: "note", cells: [cell], digit, kind: "centre" }));
  return JSON.stringify({ from: 0, moves: [...notes, ...digits].map((move, nth) => ({ ...move, t: nth * 1000 })) });
}

async function untilRanked({ sql }: Side): Promise<void> {
  while ((await sql`select 1 from rank_queue limit 1`).length > 0) await sleep(20);
}

/** Gives a round to run: its finished games a second, timed until the last of them is on all its boards. */
export async function finishers(side: Side): Promise<() => Promise<number>> {
  const daily = await dailyOf(side, "arrow-sudoku");
  await seedPlayers(side, ROUNDS * GAMES_A_ROUND);
  const attemptIds = await seedAttempts(side, daily);
  const json = wholeLog(daily);
  let finished = 0;
  return async () => {
    const start = performance.now();
    await hammer(side.url, CONNECTIONS, GAMES_A_ROUND, (nth) => ({
      path: `/attempts/${attemptIds[finished + nth]}/moves`,
      ...callerOf(finished + nth),
      json,
    }));
    await untilRanked(side);
    const seconds = (performance.now() - start) / 1000;
    finished += GAMES_A_ROUND;
    const [ranked] = await side.sql`select count(*)::int as count from results where standing = 'ranked'`;
    if (ranked?.count !== finished) throw new Error(`Only ${ranked?.count} of ${finished} results were ranked.`);
    return GAMES_A_ROUND / seconds;
  };
}
