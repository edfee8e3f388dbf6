import { setTimeout as sleep } from "node:timers/promises";
import type { ArrowBoard } from "@dawnboard/engine/sudoku";
import type { Attempt, DailyReply, NewPlayerReply } from "@dawnboard/protocol";
import { type Call, Line } from "../harness/line.ts";

const GAP_MS = 10;
const MOVES_A_GAME = 3;

export interface Wait {
  ms: number;
  request: string;
}

type Timed = <Reply>(request: string, ask: () => Promise<Reply>) => Promise<Reply>;

/** Every kind of request that a player makes, once. */
async function play(line: Line, timed: Timed): Promise<void> {
  const ask = <Reply>(request: string, call: Call): Promise<Reply> => timed(request, () => line.read<Reply>(call));
  const { token } = await ask<NewPlayerReply>("join", { path: "/players", json: "{}" });
  const { challenges } = await ask<DailyReply>("day", { path: "/daily", token });
  const challenge = `/challenges/${challenges.find(({ game }) => game === "arrow-sudoku")?.id}`;
  const { id, board } = await ask<Attempt>("start", { path: `${challenge}/attempts`, token, json: "" });
  const send = (request: string, from: number, move: object): Promise<unknown> =>
    ask(request, { path: `/attempts/${id}/moves`, token, json: JSON.stringify({ from, moves: [move] }) });
  const cell = (board as ArrowBoard).givens.indexOf(".");
  for (let nth = 0; nth < MOVES_A_GAME; nth++) await send("move", nth, { type: "digit", cell, digit: nth + 1 });
  await send("hint", MOVES_A_GAME, { type: "hint" });
  await ask("board", { path: `${challenge}/leaderboard`, token });
}

/** The longest wait of a player, or of `/readyz`, while `job` runs. Any refusal is an error. */
export async function worstWaitDuring(url: string, job: () => Promise<unknown>): Promise<Wait> {
  let worst: Wait = { ms: 0, request: "" };
  let isOver = false;
  const timed: Timed = async (request, ask) => {
    const began = performance.now();
    const reply = await ask();
    const ms = performance.now() - began;
    if (ms > worst.ms) worst = { ms, request };
    await sleep(GAP_MS);
    return reply;
  };
  const askReady = async (): Promise<void> => {
    const response = await fetch(`${url}/readyz`);
    const text = await response.text();
    if (!response.ok) throw new Error(`/readyz answered ${response.status}: ${text}`);
  };
  const throughout = async (act: () => Promise<void>): Promise<void> => {
    while (!isOver) await act();
  };
  const line = await Line.open(url);
  try {
    const working = job().finally(() => {
      isOver = true;
    });
    await Promise.all([working, throughout(() => play(line, timed)), throughout(() => timed("/readyz", askReady))]);
  } finally {
    isOver = true;
    line.close();
  }
  return worst;
}
