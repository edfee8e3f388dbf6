import { type Play, scorePlay } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import type { Result, Standing } from "@dawnboard/protocol";
import type { StoredAttempt } from "./queries.ts";

function standingOf({ attempt, challenge }: StoredAttempt, finishedAt: number, minMsPerMove: number): Standing {
  if (challenge.kind === "race") return "unranked";
  if (attempt.startedAt >= challenge.closesAt || finishedAt >= challenge.finalAt) return "unranked";
  const fastestMs = minMsPerMove * GAMES[challenge.game].fewestMoves(challenge.board);
  return durationOf(attempt, finishedAt) < fastestMs ? "held" : "ranked";
}

/** Never negative, even where two instances' clocks disagree. */
function durationOf({ startedAt }: StoredAttempt["attempt"], finishedAt: number): number {
  return Math.max(0, finishedAt - startedAt);
}

/** The result of a solved play, from the server's own times. */
export function resultOf(stored: StoredAttempt, play: Play, finishedAt: number, minMsPerMove: number): Result {
  const { game, board } = stored.challenge;
  const durationMs = durationOf(stored.attempt, finishedAt);
  const { score, mistakes, hints } = scorePlay(GAMES[game], board, play, durationMs);
  return { score, durationMs, mistakes, hints, standing: standingOf(stored, finishedAt, minMsPerMove) };
}
