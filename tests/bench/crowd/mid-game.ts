import { setTimeout as sleep } from "node:timers/promises";
import type { ArrowBoard } from "@dawnboard/engine/sudoku";
import type { Attempt, DailyReply } from "@dawnboard/protocol";
import { type Call, Line } from "../harness/line.ts";
import { newPlayer } from "./journeys.ts";

const PLAYERS = 40;
const MOVE_GAP_MS = 500;

/** Starts the day's sudoku as a new player. Gives their next move, a digit, as often as it is asked for. */
async function startSudoku(line: Line): Promise<() => Call> {
  const player = await newPlayer(line);
  const { challenges } = await line.read<DailyReply>({ path: "/daily" });
  const path = `/challenges/${challenges.find(({ game }) => game === "arrow-sudoku")?.id}/attempts`;
  const { id, board } = await line.read<Attempt>({ ...player, path, json: "" });
  const cell = (board as ArrowBoard).givens.indexOf(".");
  let sent = 0;
  return () => ({
    ...player,
    path: `/attempts/${id}/moves`,
    json: JSON.stringify({ from: sent, moves: [{ type: "digit", cell, digit: 1 + (sent++ % 9) }] }),
  });
}

export interface MoveDelays {
  keptAlive: number[];
  newConnection: number[];
}

/**
 * Players in the middle of a game, half of whom open a connection for every move. They play until the function that it
 * gives is called, and any move that is refused is an error.
 */
export async function playMidGame(url: string): Promise<() => Promise<MoveDelays>> {
  const delays: MoveDelays = { keptAlive: [], newConnection: [] };
  let isOver = false;
  const play = async (kept: Line, nextMove: () => Call, nth: number): Promise<void> => {
    await sleep((nth * MOVE_GAP_MS) / PLAYERS);
    while (!isOver) {
      const sentAt = performance.now();
      const line = nth % 2 ? Line.dial(url) : kept;
      await line.call(nextMove());
      delays[line === kept ? "keptAlive" : "newConnection"].push(performance.now() - sentAt);
      if (line !== kept) line.close();
      await sleep(MOVE_GAP_MS);
    }
    kept.close();
  };
  const games: Promise<void>[] = [];
  for (let nth = 0; nth < PLAYERS; nth++) {
    const line = await Line.open(url);
    games.push(play(line, await startSudoku(line), nth));
  }
  const played = Promise.all(games);
  // Met when the players are stopped.
  played.catch(() => {});
  return async () => {
    isOver = true;
    await played;
    return delays;
  };
}
