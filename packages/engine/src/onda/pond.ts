import type { OndaBoard, Stone } from "./types.ts";
import { hand, stillNeeded } from "./wave.ts";

/** A position that a stone might take, with its wave worked out. */
export interface Spot extends Stone {
  /** The height on every cell of the board. */
  wave: number[];
  /** The cells where that height is above 0. */
  reach: number[];
}

/** The `count` equal stones left in the hand, and the spots still open to them. */
export interface Pile {
  value: number;
  count: number;
  spots: Spot[];
}

/** A board part-way through solving. No open spot overshoots or stands on a stone. Never mutated. */
export interface Pond {
  need: number[];
  /** Largest value first. Empty once every stone is placed. */
  piles: Pile[];
}

/** The spot, or null if its wave would overshoot. */
function fittingSpot(size: number, need: readonly number[], cell: number, value: number): Spot | null {
  const row = Math.floor(cell / size);
  const column = cell % size;
  const reach: number[] = [];
  const heights: number[] = [];
  for (let y = Math.max(0, row - value + 1); y < Math.min(size, row + value); y++) {
    const crest = value - Math.abs(y - row);
    for (let x = Math.max(0, column - crest + 1); x < Math.min(size, column + crest); x++) {
      const height = crest - Math.abs(x - column);
      if (height > need[y * size + x]!) return null;
      reach.push(y * size + x);
      heights.push(height);
    }
  }
  const wave = new Array<number>(need.length).fill(0);
  for (let i = 0; i < reach.length; i++) wave[reach[i]!] = heights[i]!;
  return { cell, value, wave, reach };
}

export function openPond(board: OndaBoard, placed: readonly Stone[] = []): Pond {
  const need = stillNeeded(board, placed);
  const left = hand(board, placed);
  const freeCells = [...need.keys()].filter((cell) => placed.every((stone) => stone.cell !== cell));
  const piles = [...new Set(left)].reverse().map((value) => ({
    value,
    count: left.filter((other) => other === value).length,
    spots: freeCells.map((cell) => fittingSpot(board.size, need, cell, value)).filter((spot) => spot !== null),
  }));
  return { need, piles };
}

function fits({ wave, reach }: Spot, need: readonly number[]): boolean {
  for (const cell of reach) if (wave[cell]! > need[cell]!) return false;
  return true;
}

export function withStone(pond: Pond, stone: Spot): Pond {
  const need = pond.need.slice();
  for (const cell of stone.reach) need[cell]! -= stone.wave[cell]!;
  const piles: Pile[] = [];
  for (const { value, count, spots } of pond.piles) {
    const left = value === stone.value ? count - 1 : count;
    if (left === 0) continue;
    piles.push({ value, count: left, spots: spots.filter((spot) => spot.cell !== stone.cell && fits(spot, need)) });
  }
  return { need, piles };
}

export function keepSpots({ need, piles }: Pond, keep: (spot: Spot) => boolean): Pond {
  return { need, piles: piles.map(({ value, count, spots }) => ({ value, count, spots: spots.filter(keep) })) };
}

export function spotsLeft({ piles }: Pond): number {
  return piles.reduce((sum, { spots }) => sum + spots.length, 0);
}
