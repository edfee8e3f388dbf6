import type { Pond, Spot } from "./pond.ts";
import { Tableau } from "./tableau.ts";

/** Weights are rounded to this many steps, which keeps every sum in a proof an exact integer. */
const WEIGHT_SCALE = 2 ** 32;

/**
 * Whether the cells, weighed so, need less than the lightest placing of the hand would give them.
 * The weights come from floating point, but this check is exact, so a rounding error can never lose a solution.
 */
function refutes(roughWeights: readonly number[], { need, piles }: Pond): boolean {
  const largest = Math.max(...roughWeights.map(Math.abs));
  const weights = roughWeights.map((weight) => Math.round((weight / largest) * WEIGHT_SCALE));
  const weigh = ({ wave, reach }: Spot): number => reach.reduce((sum, cell) => sum + weights[cell]! * wave[cell]!, 0);
  let least = 0;
  for (const { count, spots } of piles) {
    const lightestFirst = spots.map(weigh).sort((a, b) => a - b);
    for (const weight of lightestFirst.slice(0, count)) least += weight;
  }
  return need.reduce((sum, needed, cell) => sum + weights[cell]! * needed, 0) < least;
}

/**
 * The same puzzle with stones that may be split over several spots, which makes it a linear system.
 * Few stones make many numbers, so the split answer is usually the true one, even where large waves hide every clue.
 */
export class Relaxation {
  private readonly values: number[];
  private readonly columnOf: Map<Spot, number>;
  private readonly tableau: Tableau;

  /** Serves `root` and every pond that comes from it. One equation for each cell, then one for each pile. */
  constructor(root: Pond) {
    const spots = root.piles.flatMap((pile) => pile.spots);
    this.values = root.piles.map(({ value }) => value);
    this.columnOf = new Map(spots.map((spot, column) => [spot, column]));
    this.tableau = new Tableau(spots.map(({ wave, value }) => [...wave, ...this.values.map((v) => +(v === value))]));
  }

  /** The open spot most worth trying, or null once it is proved that the pond has no solution. */
  likeliestSpot(pond: Pond, maxPivots: number): { spot: Spot | null; pivots: number } {
    const spots = pond.piles.flatMap((pile) => pile.spots);
    const columns = spots.map((spot) => this.columnOf.get(spot)!);
    const counts = this.values.map((value) => pond.piles.find((pile) => pile.value === value)?.count ?? 0);
    const { amounts, contradiction, pivots } = this.tableau.solve([...pond.need, ...counts], columns, maxPivots);
    if (contradiction && refutes(contradiction.slice(0, pond.need.length), pond)) return { spot: null, pivots };
    let best = 0;
    for (let i = 1; i < spots.length; i++) if (amounts[columns[i]!]! > amounts[columns[best]!]!) best = i;
    return { spot: spots[best]!, pivots };
  }
}
