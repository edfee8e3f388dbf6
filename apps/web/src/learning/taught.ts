import type { GameId } from "@dawnboard/engine";
import { shelf } from "../storage/shelf.ts";

/** By game: its tutorial was finished, skipped or passed over for a ranked start, and is no longer put forward. */
export const taught = shelf<boolean>("taught", (value) => value === true);

/** An address under which `/learn` and `/help` lead back to a challenge. */
export function guidePath(screen: "learn" | "help", game: GameId, challengeId?: string): string {
  return `/${screen}/${game}${challengeId ? `?challenge=${encodeURIComponent(challengeId)}` : ""}`;
}
