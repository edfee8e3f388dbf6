/** The value that `share` of the values do not exceed. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** To three significant figures, which is more than a run repeats to. */
export function rounded(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** In Markdown, ready for the docs. */
export function printTable(title: string, rows: readonly Record<string, string | number>[]): void {
  const heads = Object.keys(rows[0] ?? {});
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === "number" ? rounded(cell) : cell)).join(" | ")} |`;
  const lines = [line(heads), `|${"---|".repeat(heads.length)}`, ...rows.map((row) => line(Object.values(row)))];
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

/** The first only warms up. */
export const ROUNDS = 6;

/** The median of each side. They take turns, so that a busy moment on the machine falls on all. */
export async function inTurns<Sides extends (() => Promise<number>)[]>(
  ...sides: Sides
): Promise<{ [Side in keyof Sides]: number }> {
  const figures = sides.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [nth, side] of sides.entries()) figures[nth]?.push(await side());
  }
  return figures.map((rounds) => median(rounds.slice(1))) as { [Side in keyof Sides]: number };
}
