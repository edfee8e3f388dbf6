const TOLERANCE = 1e-6;

export interface Feasibility {
  /** How much of each column the last basis takes. */
  amounts: Float64Array;
  /** Where no answer exists: a weight for each row, under which the goal is negative and no open column is. */
  contradiction: number[] | null;
  pivots: number;
}

/**
 * Looks for non-negative amounts of some columns that add up to a goal, by the dual simplex method.
 * Each call starts from the basis of the last, so a search that changes a little at a time pays a little.
 * It works in floating point: its answers are advice, to be checked.
 */
export class Tableau {
  private readonly width: number;
  /** The columns in terms of the basis, followed by the inverse of the basis. */
  private readonly rows: Float64Array[];
  private readonly basis: number[];

  constructor(columns: readonly (readonly number[])[]) {
    const height = columns[0]!.length;
    this.width = columns.length;
    this.basis = Array.from({ length: height }, (_, row) => this.width + row);
    this.rows = this.basis.map((unit, row) => {
      const entries = new Float64Array(this.width + height);
      for (let column = 0; column < this.width; column++) entries[column] = columns[column]![row]!;
      entries[unit] = 1;
      return entries;
    });
  }

  solve(goal: readonly number[], open: readonly number[], maxPivots: number): Feasibility {
    const { rows, width, basis } = this;
    const isOpen = new Set(open);
    const levels = rows.map((row) => goal.reduce((sum, wanted, i) => sum + wanted * row[width + i]!, 0));
    // Any costs will do, as nothing is optimised. Uneven ones keep the pivots from going round in a circle.
    const costs = rows[0]!.map((_, column) => 1 + ((column * 0.618034) % 1));
    for (const column of basis) costs[column] = 0;
    let contradiction: number[] | null = null;
    let pivots = 0;
    for (; pivots < maxPivots; pivots++) {
      const leaving = this.worstRow(levels, isOpen);
      if (leaving < 0) break;
      const sign = Math.sign(levels[leaving]!);
      const entering = cheapestColumn(rows[leaving]!, sign, costs, open);
      if (entering < 0) {
        contradiction = Array.from(rows[leaving]!.subarray(width), (weight) => -sign * weight);
        break;
      }
      this.pivot(leaving, entering, levels, costs);
    }
    const amounts = new Float64Array(costs.length);
    for (const [row, column] of basis.entries()) amounts[column] = levels[row]!;
    return { amounts, contradiction, pivots };
  }

  /** The row furthest out of bounds for its length (steepest edge), or −1. A closed column must be at 0. */
  private worstRow(levels: readonly number[], isOpen: ReadonlySet<number>): number {
    let worst = -1;
    let worstGap = 0;
    for (const [index, row] of this.rows.entries()) {
      const level = levels[index]!;
      if (Math.abs(level) < TOLERANCE || (level > 0 && isOpen.has(this.basis[index]!))) continue;
      let lengthSquared = 0;
      for (let i = this.width; i < row.length; i++) lengthSquared += row[i]! * row[i]!;
      const gap = (level * level) / lengthSquared;
      if (gap > worstGap) [worst, worstGap] = [index, gap];
    }
    return worst;
  }

  private pivot(leaving: number, entering: number, levels: number[], costs: Float64Array): void {
    const lead = this.rows[leaving]!;
    const divisor = lead[entering]!;
    for (let i = 0; i < lead.length; i++) lead[i]! /= divisor;
    levels[leaving]! /= divisor;
    for (const [index, row] of this.rows.entries()) {
      if (index === leaving) continue;
      levels[index]! -= row[entering]! * levels[leaving]!;
      eliminate(row, lead, entering);
    }
    eliminate(costs, lead, entering);
    this.basis[leaving] = entering;
  }
}

/** Subtracts the multiple of `lead` that brings the row's entry in `column` to 0. */
function eliminate(row: Float64Array, lead: Float64Array, column: number): void {
  const factor = row[column]!;
  if (factor !== 0) for (let i = 0; i < row.length; i++) row[i]! -= factor * lead[i]!;
}

/** The open column that brings the row back towards 0 at the least cost, or −1. */
function cheapestColumn(row: Float64Array, sign: number, costs: Float64Array, open: readonly number[]): number {
  let cheapest = -1;
  let lowest = Number.POSITIVE_INFINITY;
  for (const column of open) {
    const pull = sign * row[column]!;
    if (pull <= TOLERANCE) continue;
    // The tolerance breaks ties towards large entries, which keep rounding errors small.
    const price = (Math.max(0, costs[column]!) + TOLERANCE) / pull;
    if (price < lowest) [cheapest, lowest] = [column, price];
  }
  return cheapest;
}
