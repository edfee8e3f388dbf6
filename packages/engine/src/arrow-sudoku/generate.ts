import type { Puzzle } from "../game.ts";
import { difficultyOf } from "../levels.ts";
import { Random } from "../random.ts";
import { countWithoutArrows } from "./count.ts";
import { drawArrows } from "./draw-arrows.ts";
import { fillGrid, gridText, renameDigits } from "./full-grid.ts";
import { Givens } from "./givens.ts";
import { CELL_COUNT, CELLS } from "./grid.ts";
import { findSwap } from "./swaps.ts";
import { type Range, TIERS, type Tier } from "./tiers.ts";
import type { Arrow, ArrowTypes } from "./types.ts";

const CELLS_IN_ORDER = Uint8Array.from(CELLS);
const grid = new Uint8Array(CELL_COUNT);
const order = new Uint8Array(CELL_COUNT);
const givens = new Givens(grid, order);

/** Makes up the number of givens, yet leaves several solutions to the board without its arrows. */
function padKeepingArrowsNeeded([fewest, most]: Range): boolean {
  const swap = findSwap(grid, givens.isGiven);
  givens.padTo(most, swap ?? []);
  if (swap?.every((cell) => !givens.isGiven[cell])) return true;
  for (; givens.count >= fewest; givens.takeBackLast()) if (countWithoutArrows(givens.text(), 2) === 2) return true;
  return false;
}

function chooseGivens(arrows: readonly Arrow[], tier: Tier): boolean {
  const [fewest] = tier.givens;
  givens.begin(arrows, tier.firstGivens);
  const isSolvable = tier.needsPattern ? givens.stallForPattern(fewest) : givens.solveBySingles(fewest);
  return isSolvable && padKeepingArrowsNeeded(tier.givens);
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
