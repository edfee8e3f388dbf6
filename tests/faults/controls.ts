import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Env } from "../support/settings.ts";

/** For a server that ends with every round, before optimising its code could pay. */
export const SHORT_LIVED: Env = { CONTROLS_SHORT_LIVED: "1" };

/** A hold on the servers that are given `env`. Their clock runs as a real one does, and can also skip ahead. */
export class Controls {
  private readonly folder = mkdtempSync(join(tmpdir(), "dawnboard-controls-"));
  private skippedMs = 0;
  private heldPauseMs = 0;
  readonly env: Env = {
    NODE_OPTIONS: `--import=${new URL("./preload.js", import.meta.url)}`,
    CONTROLS_DIR: this.folder,
  };

  constructor() {
    for (const name of ["clock", "packed"]) writeFileSync(join(this.folder, name), "");
    this.publish();
  }

  now(): number {
    return Date.now() + this.skippedMs;
  }

  skip(ms: number): void {
    this.skippedMs += ms;
    this.publish();
  }

  /** Does nothing if that time has passed. */
  reach(instant: string): void {
    this.skip(Math.max(0, Date.parse(instant) - this.now()));
  }

  /** Keeps the jobs that run this often from taking a turn. The function that it gives lets them take one at once. */
  holdJobs(pauseMs: number): () => void {
    this.heldPauseMs = pauseMs;
    this.publish();
    return () => {
      this.heldPauseMs = 0;
      this.skip(pauseMs);
    };
  }

  /** How many logs the servers have compressed, whether or not they then stored them. */
  logsCompressed(): number {
    return statSync(join(this.folder, "packed")).size;
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** In place, since a server may read it at any moment. */
  private publish(): void {
    writeFileSync(join(this.folder, "clock"), Float64Array.of(this.skippedMs, this.heldPauseMs), { flag: "r+" });
  }
}
