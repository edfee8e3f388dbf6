import { type Difficulty, difficultyOf, LADDER } from "../levels.ts";
import type { Random } from "../random.ts";

export interface Recipe {
  size: number;
  stones: number;
  /** Values run from 2 to this. */
  topValue: number;
  /** The fewest and the most times that a solver must look ahead. */
  stalls: readonly [number, number];
}

/** Each difficulty's recipes, gentlest first. Levels depend on every number: a change alters released boards. */
const RECIPES: Record<Difficulty, readonly Recipe[]> = {
  easy: [
    { size: 5, stones: 2, topValue: 3, stalls: [0, 0] },
    { size: 5, stones: 2, topValue: 4, stalls: [0, 0] },
    { size: 5, stones: 3, topValue: 3, stalls: [0, 0] },
    { size: 5, stones: 3, topValue: 4, stalls: [0, 0] },
    { size: 5, stones: 3, topValue: 4, stalls: [0, 0] },
  ],
  medium: [
    { size: 6, stones: 4, topValue: 4, stalls: [0, 0] },
    { size: 7, stones: 4, topValue: 5, stalls: [0, 0] },
    { size: 6, stones: 5, topValue: 4, stalls: [0, 0] },
    { size: 6, stones: 5, topValue: 5, stalls: [0, 0] },
    { size: 7, stones: 5, topValue: 5, stalls: [0, 0] },
  ],
  hard: [
    { size: 8, stones: 6, topValue: 5, stalls: [0, 0] },
    { size: 8, stones: 7, topValue: 5, stalls: [0, 0] },
    { size: 8, stones: 6, topValue: 4, stalls: [1, 1] },
    { size: 8, stones: 6, topValue: 5, stalls: [1, 1] },
    { size: 8, stones: 7, topValue: 4, stalls: [1, 1] },
    { size: 8, stones: 7, topValue: 5, stalls: [1, 1] },
  ],
  expert: [
    { size: 9, stones: 8, topValue: 5, stalls: [1, 1] },
    { size: 9, stones: 8, topValue: 6, stalls: [1, 1] },
    { size: 9, stones: 9, topValue: 6, stalls: [1, 2] },
    { size: 9, stones: 8, topValue: 6, stalls: [2, 8] },
    { size: 9, stones: 9, topValue: 6, stalls: [2, 9] },
  ],
};

/** The first recipes of a difficulty ease a player into it, and only the ladder uses them. */
const WARM_UPS = 2;

export function recipeFor(level: number, random: Random): Recipe {
  const difficulty = difficultyOf(level);
  const recipes = RECIPES[difficulty];
  const { first, last } = LADDER[difficulty];
  if (level > last) return random.pick(recipes.slice(WARM_UPS));
  return recipes[Math.floor(((level - first) * recipes.length) / (last - first + 1))]!;
}
