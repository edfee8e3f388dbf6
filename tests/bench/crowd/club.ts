// A club's busiest minute: everyone plays both dailies at once, and some race as well.
import { setTimeout as sleep } from "node:timers/promises";
import type { ArrowBoard } from "@dawnboard/engine/sudoku";
import type { Attempt, DailyReply } from "@dawnboard/protocol";
import { repeat, until } from "../harness/clients.ts";
import { type Call, Line } from "../harness/line.ts";
import { Crowd } from "../races/crowd.ts";
import { winningMoves } from "../races/people.ts";
import { DAWNBOARD } from "../races/venues.ts";
import { type Ask, newPlayer, playOnda } from "./journeys.ts";

export const CLUB = { players: 200, rooms: 10, seats: 4 };
const ARRIVALS_MS = 10_000;
const MOVE_GAP_MS = 400;

/** A hint and a review each start one of the engine's threads. */
async function playSudoku(ask: Ask): Promise<void> {
  const { challenges } = await ask<DailyReply>({ path: "/daily" });
  const challenge = `/challenges/${challenges.find(({ game }) => game === "arrow-sudoku")?.id}`;
  const { id, board } = await ask<Attempt>({ path: `${challenge}/attempts`, json: "" });
  const moves = [...winningMoves(board as ArrowBoard).slice(1), { type: "hint", explain: true }];
  for (const [from, move] of moves.entries()) {
    await sleep(MOVE_GAP_MS);
    await ask({ path: `/attempts/${id}/moves`, json: JSON.stringify({ from, moves: [move] }) });
  }
  await ask({ path: `/attempts/${id}/review` });
  const { me } = await ask<{ me: unknown }>({ path: `${challenge}/leaderboard` });
  if (!me) throw new Error("A player has no rank.");
}

async function playDailies(url: string, nth: number): Promise<void> {
  await sleep((nth * ARRIVALS_MS) / CLUB.players);
  const line = await Line.open(url);
  const player = await newPlayer(line);
  const ask: Ask = <Reply>(call: Call) => line.read<Reply>({ ...call, ...player });
  await ask({ path: "/home" });
  await playOnda(ask);
  await playSudoku(ask);
  await ask({ path: "/home" });
  line.close();
}

async function race(url: string): Promise<void> {
  const crowd = new Crowd();
  const size = { players: CLUB.seats, spectators: 1, pacer: "steady" } as const;
  const racers = (await repeat(CLUB.rooms, 2, () => DAWNBOARD.openRoom(url, crowd, size))).flat();
  await until("every race has started", () => racers.every(({ moves }) => moves.length > 0));
  await repeat(racers.length, racers.length, async (nth) => {
    for (const _ of racers[nth]?.moves ?? []) {
      await sleep(MOVE_GAP_MS);
      racers[nth]?.move();
    }
  });
  await until("every move is acknowledged", () => racers.every((each) => each.acknowledged === each.moves.length));
  if (crowd.faults.length > 0) throw new Error(`${crowd.faults.length} faults. The first: ${crowd.faults[0]}`);
  crowd.leave();
}

export async function playAsClub(url: string): Promise<void> {
  await Promise.all([race(url), repeat(CLUB.players, CLUB.players, (nth) => playDailies(url, nth))]);
}
