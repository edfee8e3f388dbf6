import type { Random } from "../random.ts";
import { sizeOf } from "./digit-set.ts";
import type { FullGrid } from "./full-grid.ts";
import { CELL_COUNT } from "./grid.ts";
import { BOX_BITS, PathFinder } from "./path-finder.ts";
import type { Tier } from "./tiers.ts";
import type { Arrow } from "./types.ts";

/** Each arrow is the best from this many circles. */
const CIRCLES_COMPARED = 3;
/** Of the nine, how many must have an arrow in them. */
const FEWEST_BOXES = 7;

const finder = new PathFinder();
/** Circles found to have no arrow. Drawing more arrows cannot give them one. */
const barren = new Uint8Array(CELL_COUNT);

/** Offers the finder circles from the given boxes, and says how many of those wanted it still lacks. */
function offerCircles(order: Uint8Array, boxes: number, wanted: number, random: Random): number {
  let lacking = wanted;
  for (let i = 0; i < CELL_COUNT && lacking > 0; i++) {
    const circle = order[i]!;
    if (barren[circle] || !(BOX_BITS[circle]! & boxes)) continue;
    if (finder.tryCircle(circle, random)) lacking--;
    else barren[circle] = 1;
  }
  return lacking;
}

/**
 * Draws arrows that spread over the grid in varied lengths, or gives null if this grid allows too few.
 * `order` is the cells, shuffled.
 */
export function drawArrows(grid: FullGrid, order: Uint8Array, tier: Tier, random: Random): Arrow[] | null {
  finder.begin(grid, tier.path);
  barren.fill(0);
  const arrows: Arrow[] = [];
  for (let wanted = random.between(tier.arrows[0], tier.arrows[1]); wanted > 0; wanted--) {
    const lacking = offerCircles(order, ~finder.boxesUsed, CIRCLES_COMPARED, random);
    offerCircles(order, finder.boxesUsed, lacking, random);
    const arrow = finder.drawBest();
    if (!arrow) break;
    arrows.push(arrow);
  }
  if (arrows.length < tier.arrows[0] || sizeOf(finder.boxesUsed) < FEWEST_BOXES) return null;
  return arrows.some(({ path }) => path.length !== arrows[0]!.path.length) ? arrows : null;
}
