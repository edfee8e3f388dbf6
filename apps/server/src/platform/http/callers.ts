import { hashToken } from "../secrets.ts";

/** In the order in which they are served. */
export const LANES = ["playing", "known", "newcomer"] as const;
export type Lane = (typeof LANES)[number];

/** A caller is `playing` for this long after a move, and `known` after any other answer. */
const REMEMBERED_MS = { playing: 600_000, known: 15_000 };
const CALLERS_A_GENERATION = 25_000;

/** Who has been served lately, by their token's hash. When it is full, the older half is forgotten. */
export class Callers {
  private newer = new Map<string, Record<"playing" | "known", number>>();
  private older = this.newer;

  laneOf(token: string, now: number): Lane {
    const hash = hashToken(token);
    const until = this.newer.get(hash) ?? this.older.get(hash);
    if (!until) return "newcomer";
    return now < until.playing ? "playing" : now < until.known ? "known" : "newcomer";
  }

  note(token: string, lane: "playing" | "known", now: number): void {
    const hash = hashToken(token);
    const until = this.newer.get(hash) ?? this.older.get(hash) ?? { playing: 0, known: 0 };
    until[lane] = now + REMEMBERED_MS[lane];
    if (this.newer.size >= CALLERS_A_GENERATION) [this.older, this.newer] = [this.newer, new Map()];
    this.newer.set(hash, until);
  }
}
