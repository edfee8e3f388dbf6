import type { Replay } from "@dawnboard/protocol";
import { request } from "./request.ts";

export function fetchReplay(challengeId: string, playerId: string): Promise<Replay> {
  return request("GET", `/challenges/${encodeURIComponent(challengeId)}/replays/${encodeURIComponent(playerId)}`);
}

export function fetchRaceReplay(code: string, playerId: string): Promise<Replay> {
  return request("GET", `/races/${encodeURIComponent(code)}/replays/${encodeURIComponent(playerId)}`);
}
