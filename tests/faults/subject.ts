import type { GameId } from "@dawnboard/engine";
import type { Traffic } from "./traffic.ts";

/** What the subjects of a round are given. */
export interface Scene {
  seed: string;
  game: GameId;
  traffic: Traffic;
}

/** One thing that goes on through a fault, and is then checked. */
export interface Subject {
  /** Runs from before the fault until its part is played out. */
  play?(): Promise<void>;
  /** The fault waits for this. */
  isReady?(): boolean;
  /** Sets off what the fault should interrupt, and resolves at the seeded point at which it is to come. */
  cue?(): Promise<void>;
  /** Told at the moment when the fault takes hold. */
  onFault?(): void;
  /** Runs once all play is over. Gives the name of its work if that was under way when the fault took hold. */
  check(): Promise<string | undefined>;
}
