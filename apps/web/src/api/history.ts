import type { CalendarReply, HistoryReply, ProfileReply, Streak, StreaksReply } from "@dawnboard/protocol";
import { request } from "./request.ts";
import { searchOf } from "./search.ts";

export async function fetchStreaks(): Promise<Streak[]> {
  return (await request<StreaksReply>("GET", "/me/streaks")).streaks;
}

export function fetchProfile(): Promise<ProfileReply> {
  return request("GET", "/me/profile");
}

export function fetchHistory(before?: string): Promise<HistoryReply> {
  return request("GET", `/me/history${searchOf({ before })}`);
}

export function fetchCalendar(month?: string): Promise<CalendarReply> {
  return request("GET", `/calendar${searchOf({ month })}`);
}
