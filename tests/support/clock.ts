export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Stands still until a test moves it, so that durations and scores are exact. */
export class TestClock {
  private ms = 0;

  /** The default is noon on a Wednesday, whose daily is medium. */
  constructor(start: string | number = "2030-01-09T12:00:00Z") {
    this.set(start);
  }

  now(): number {
    return this.ms;
  }

  set(instant: string | number): void {
    this.ms = new Date(instant).getTime();
  }

  advance(ms: number): void {
    this.ms += ms;
  }
}

/** For a server on the real clock: a zone whose day cannot turn during a test. */
export function zoneAtNoon(): string {
  // In these names, a plus sign means behind UTC.
  const hoursBehind = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursBehind < 0 ? "" : "+"}${hoursBehind}`;
}
