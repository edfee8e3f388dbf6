import type { GameId } from "@dawnboard/engine";
import type { LeaderboardQuery, LeaderboardReply, Period, ScoresReply, TotalsReply } from "@dawnboard/protocol";
import { request } from "./request.ts";
import { searchOf } from "./search.ts";

export function fetchLeaderboard(challengeId: string, query: LeaderboardQuery): Promise<LeaderboardReply> {
  return request("GET", `/challenges/${encodeURIComponent(challengeId)}/leaderboard${searchOf(query)}`);
}

export function fetchScores(challengeId: string): Promise<ScoresReply> {
  return request("GET", `/challenges/${encodeURIComponent(challengeId)}/scores`);
}

export function fetchTotals(
  period: Period,
  query: LeaderboardQuery & { game?: GameId; date?: string },
): Promise<TotalsReply> {
  return request("GET", `/leaderboards/${period}${searchOf(query)}`);
}
