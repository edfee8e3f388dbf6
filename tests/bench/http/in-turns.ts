import { median } from "../figures.ts";

/** The first only warms up. */
export const ROUNDS = 6;

/** The median of each side. They take turns, so that a busy moment on the machine falls on both. */
export async function inTurns(own: () => Promise<number>, other: () => Promise<number>): Promise<[number, number]> {
  const rounds: [number, number][] = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push([await own(), await other()]);
  const column = (side: 0 | 1): number => median(rounds.slice(1).map((figures) => figures[side]));
  return [column(0), column(1)];
}
