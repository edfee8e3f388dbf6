/** A place on a grid, in cells from its top left corner. */
export type GridPoint = [x: number, y: number];

/** A drag takes a cell only this near its middle, so that a diagonal one leaves the cells whose corners it clips. */
const REACH = 0.45;
const LOOKS_A_CELL = 5;

/** The cells under a stretch of a drag, however fast it went. */
export function cellsCrossed([fromX, fromY]: GridPoint, [toX, toY]: GridPoint, size: number): number[] {
  const looks = Math.ceil(Math.hypot(toX - fromX, toY - fromY) * LOOKS_A_CELL);
  const cells = new Set<number>();
  for (let look = 1; look <= looks; look++) {
    const [x, y] = [fromX + ((toX - fromX) * look) / looks, fromY + ((toY - fromY) * look) / looks];
    const isOnGrid = Math.min(x, y) >= 0 && Math.max(x, y) < size;
    if (isOnGrid && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < REACH) cells.add(Math.floor(y) * size + Math.floor(x));
  }
  return [...cells];
}
