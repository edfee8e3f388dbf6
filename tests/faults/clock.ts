import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Env } from "../support/settings.ts";

/** The clock of the servers that are given `env`. It runs as a real one does, and can also skip ahead. */
export class SkippingClock {
  private readonly folder = mkdtempSync(join(tmpdir(), "dawnboard-clock-"));
  private readonly file = join(this.folder, "skipped");
  private readonly skipped = new Float64Array(1);
  readonly env: Env = {
    NODE_OPTIONS: `--import=${new URL("./clock-preload.js", import.meta.url)}`,
    SKIPPED_TIME_FILE: this.file,
  };

  constructor() {
    writeFileSync(this.file, this.skipped);
  }

  now(): number {
    return Date.now() + this.skipped[0];
  }

  skip(ms: number): void {
    this.skipped[0] += ms;
    // In place, since a server may read it at any moment.
    writeFileSync(this.file, this.skipped, { flag: "r+" });
  }

  /** Does nothing if that time has passed. */
  reach(instant: string): void {
    this.skip(Math.max(0, Date.parse(instant) - this.now()));
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
