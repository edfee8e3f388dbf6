import type { Puzzle } from "../game.ts";
import { difficultyOf } from "../levels.ts";
import { Random } from "../random.ts";
import { countWithoutArrows } from "./count.ts";
import { drawArrows } from "./draw-arrows.ts";
import { fillGrid, gridText, renameDigits } from "./full-grid.ts";
import { Givens } from "./givens.ts";
import { CELL_COUNT, CELLS } from "./grid.ts";
import { TIERS, type Tier } from "./tiers.ts";
import { hasTwinGrid } from "./twin-grid.ts";
import type { Arrow, ArrowTypes } from "./types.ts";

const CELLS_IN_ORDER = Uint8Array.from(CELLS);
const grid = new Uint8Array(CELL_COUNT);
const order = new Uint8Array(CELL_COUNT);
const givens = new Givens(grid, order);

function needsArrows(): boolean {
  if (hasTwinGrid(grid, givens.isGiven)) return true;
  return countWithoutArrows(givens.text(), 2) === 2;
}

function chooseGivens(arrows: readonly Arrow[], tier: Tier): boolean {
  const [fewest, most] = tier.givens;
  givens.begin(arrows, tier.firstGivens);
  if (!(tier.needsPattern ? givens.stallForPattern(most) : givens.solveBySingles(fewest))) return false;
  for (givens.padTo(most); givens.count >= fewest; givens.takeBackLast()) if (needsArrows()) return true;
  return false;
}

/**
 * Fills a grid, draws arrows on it, and keeps just enough digits. What logic solves has one solution, so only the
 * board without its arrows is searched. Levels depend on each draw and each test: a change alters released boards.
 */
export function generate(level: number): Puzzle<ArrowTypes> {
  const random = new Random(`arrow-sudoku:${level}`);
  const tier = TIERS[difficultyOf(level)];
  order.set(CELLS_IN_ORDER);
  random.shuffle(order);
  for (fillGrid(grid, random); ; renameDigits(grid, random)) {
    const arrows = drawArrows(grid, order, tier, random);
    if (arrows && chooseGivens(arrows, tier)) {
      return { board: { givens: givens.text(), arrows }, solution: gridText(grid) };
    }
  }
}
