import { setTimeout as sleep } from "node:timers/promises";
import type { ArrowBoard } from "@dawnboard/engine/arrow-sudoku";
import type { Side } from "../harness/bench.ts";
import { hammer } from "../harness/line.ts";
import { type Daily, dailyOf, seedAttempts, seedPlayers, tokenOf } from "./players.ts";

export const CONNECTIONS = 64;
const LOG_LENGTH = 60;
const WARM_UP = 2000;
const MEASURED = 10_000;

/** A sudoku's answers, after as many notes as make it up to 60 moves. */
export function wholeLog({ board, solution }: Daily): string {
  const digits = [...(solution as string)]
    .map((digit, cell) => ({ type: "digit", cell, digit: Number(digit) }))
    .filter(({ cell }) => (board as ArrowBoard).givens[cell] === ".");
  const notes = digits
    .slice(0, LOG_LENGTH - digits.length)
    .map(({ cell, digit }) => ({ type: "note", cells: [cell], digit, kind: "centre" }));
  return JSON.stringify({ from: 0, moves: [...notes, ...digits].map((move, nth) => ({ ...move, t: nth * 1000 })) });
}

async function untilRanked({ sql }: Side): Promise<void> {
  while ((await sql`select 1 from rank_queue limit 1`).length > 0) await sleep(20);
}

/** Finished games a second. The time runs until the last of them is on all its boards. */
export async function finishGames(side: Side): Promise<number> {
  const daily = await dailyOf(side, "arrow-sudoku");
  await seedPlayers(side, WARM_UP + MEASURED);
  const attemptIds = await seedAttempts(side, daily);
  const json = wholeLog(daily);
  const send = async (first: number, count: number): Promise<void> => {
    await hammer(side.url, CONNECTIONS, count, (nth) => ({
      path: `/attempts/${attemptIds[first + nth]}/moves`,
      token: tokenOf(first + nth),
      json,
    }));
    await untilRanked(side);
  };
  await send(0, WARM_UP);
  const start = performance.now();
  await send(WARM_UP, MEASURED);
  const seconds = (performance.now() - start) / 1000;
  const [ranked] = await side.sql`select count(*)::int as count from results where standing = 'ranked'`;
  if (ranked?.count !== WARM_UP + MEASURED) throw new Error(`Only ${ranked?.count} results were ranked.`);
  return MEASURED / seconds;
}
