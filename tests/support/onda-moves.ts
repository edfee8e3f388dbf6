import { solve } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import type { OndaAction, OndaBoard, Stone } from "@dawnboard/engine/onda";
import { type AttemptClient, newGuest } from "./guest.ts";

type Place = Extract<OndaAction, { type: "place" }>;

export const UNDO = { type: "undo" } as const;
export const HINT = { type: "hint" } as const;
export const RESTART = { type: "restart" } as const;
export const GIVE_UP = { type: "give-up" } as const;

export function place({ cell, value }: Stone): Place {
  return { type: "place", cell, value };
}

export function take({ cell }: { cell: number }): OndaAction {
  return { type: "take", cell };
}

export interface OndaMoves {
  board: OndaBoard;
  /** A flawless log. Every board has at least two stones. */
  solution: [Place, Place, ...Place[]];
  /** A legal placement on the `nth` cell that the solution leaves empty. */
  wrong(nth?: number): Place;
  /** Moves that cost `count` mistakes and leave the board empty. */
  regrets(count: number): OndaAction[];
  /** Eight seconds a stone. */
  parMs: number;
}

export function movesFor(board: OndaBoard): OndaMoves {
  const stones = solve(GAMES.onda, board).solution as Stone[];
  const emptyCells = [...board.targets.keys()].filter((cell) => !stones.some((stone) => stone.cell === cell));
  const wrong = (nth = 0): Place => place({ cell: emptyCells[nth] as number, value: board.stones[0] as number });
  return {
    board,
    solution: stones.map(place) as OndaMoves["solution"],
    wrong,
    regrets: (count) => Array.from({ length: count }, () => [wrong(), take(wrong())]).flat(),
    parMs: 8000 * board.stones.length,
  };
}

/** The largest stone, on the cell that needs least. */
export function overshootOn({ targets, stones }: OndaBoard): Place {
  return place({ cell: targets.indexOf(Math.min(...targets)), value: Math.max(...stones) });
}

/** A new guest who has just started an ONDA challenge, today's unless told otherwise. */
export async function startOnda(url: string, challengeId?: string): Promise<{ attempt: AttemptClient } & OndaMoves> {
  const attempt = await (await newGuest(url)).start(challengeId);
  return { attempt, ...movesFor(attempt.started.board as OndaBoard) };
}
