import { type Move, Random, solve } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import type { ArrowBoard } from "@dawnboard/engine/sudoku";
import type { Attempt, DailyReply, MovesReply, NewPlayerReply } from "@dawnboard/protocol";
import { repeat } from "../harness/clients.ts";
import { Line } from "../harness/line.ts";

const GAME = "arrow-sudoku";
const AT_ONCE = 64;
export const HABITS = { notes: 40, slips: 3 };

/** Every answer in an order of the solver's own, with notes in cells still empty, and slips that are undone. */
function humanLog(givens: string, solution: string, random: Random): Move[] {
  const order = random.shuffle([...solution].flatMap((_, cell) => (givens[cell] === "." ? cell : [])));
  const turns = order.map((cell): object[] => [{ type: "digit", cell, digit: Number(solution[cell]) }]);
  const anyTurnFrom = (first: number): number => random.between(first, order.length - 1);
  for (let slip = 0; slip < HABITS.slips; slip++) {
    const turn = anyTurnFrom(0);
    const cell = order[turn] ?? 0;
    turns[turn]?.unshift({ type: "digit", cell, digit: (Number(solution[cell]) % 9) + 1 }, { type: "undo" });
  }
  for (let note = 0; note < HABITS.notes; note++) {
    const turn = anyTurnFrom(0);
    const kind = random.between(0, 1) ? "centre" : "corner";
    turns[turn]?.unshift({ type: "note", cells: [order[anyTurnFrom(turn)]], digit: random.between(1, 9), kind });
  }
  let t = 0;
  return turns.flat().map((move) => {
    t += random.between(400, 12_000);
    return { ...move, t } as Move;
  });
}

/** So many new players solve today's sudoku, a move a request. Gives the number of moves that each sent. */
export async function solveDaily(url: string, players: number): Promise<number> {
  const { date, challenges } = (await (await fetch(`${url}/api/v1/daily`)).json()) as DailyReply;
  const path = `/challenges/${challenges.find(({ game }) => game === GAME)?.id}/attempts`;
  let solution: string | undefined;
  const [length = 0] = await repeat(players, AT_ONCE, async (nth) => {
    const line = await Line.open(url);
    const { token } = await line.read<NewPlayerReply>({ path: "/players", json: "{}" });
    const { id, board } = await line.read<Attempt>({ path, token, json: "{}" });
    solution ??= solve(GAMES[GAME], board).solution as string;
    const moves = humanLog((board as ArrowBoard).givens, solution, new Random(`${date} ${nth}`));
    let reply: MovesReply | undefined;
    for (const [from, move] of moves.entries())
      reply = await line.read({ path: `/attempts/${id}/moves`, token, json: JSON.stringify({ from, moves: [move] }) });
    line.close();
    if (reply?.result?.standing !== "ranked") throw new Error(`A solve was not ranked: ${JSON.stringify(reply)}`);
    return moves.length;
  });
  return length;
}
