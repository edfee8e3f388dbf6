/** Practice's clock, which unlike a ranked one can stand still. */
export class Stopwatch {
  private readonly now: () => number;
  private banked: number;
  private runningSince: number | null = null;

  constructor(elapsedMs: number, now: () => number = () => performance.now()) {
    this.banked = elapsedMs;
    this.now = now;
  }

  elapsedMs(): number {
    return Math.floor(this.banked + (this.runningSince === null ? 0 : this.now() - this.runningSince));
  }

  setRunning(isRunning: boolean): void {
    this.banked = this.elapsedMs();
    this.runningSince = isRunning ? this.now() : null;
  }
}
