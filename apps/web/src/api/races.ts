import type { GameId } from "@dawnboard/engine";
import type {
  NewRaceReply,
  QuickMatchReply,
  RaceHistoryReply,
  RaceSettings,
  RatingsReply,
  RoomReply,
} from "@dawnboard/protocol";
import { request } from "./request.ts";

export function createRoom(settings: RaceSettings): Promise<NewRaceReply> {
  return request("POST", "/races", settings);
}

export function fetchRoom(code: string): Promise<RoomReply> {
  return request("GET", `/races/${encodeURIComponent(code)}`);
}

export function roomSocketUrl(code: string): string {
  return `${location.origin.replace(/^http/, "ws")}/api/v1/races/${encodeURIComponent(code)}/socket`;
}

export function seekMatch(game: GameId): Promise<QuickMatchReply> {
  return request("POST", "/quick-match", { game });
}

export function stopSeeking(): Promise<null> {
  return request("DELETE", "/quick-match");
}

export function fetchRatings(game: GameId): Promise<RatingsReply> {
  return request("GET", `/ratings/${game}`);
}

export function fetchPastRaces(before: string | null): Promise<RaceHistoryReply> {
  return request("GET", before ? `/me/races?${new URLSearchParams({ before })}` : "/me/races");
}
