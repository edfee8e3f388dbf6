import type { Attempt, Challenge, DailyReply, EventsReply, OwnAttemptReply } from "@dawnboard/protocol";
import { request } from "./request.ts";

function challengePath(id: string): string {
  return `/challenges/${encodeURIComponent(id)}`;
}

export function fetchDaily(): Promise<DailyReply> {
  return request("GET", "/daily");
}

export function fetchChallenge(id: string): Promise<Challenge> {
  return request("GET", challengePath(id));
}

/** Starts nothing, so the clock does not run. */
export async function fetchOwnAttempt(challengeId: string): Promise<Attempt | null> {
  return (await request<OwnAttemptReply>("GET", `${challengePath(challengeId)}/attempts/mine`)).attempt;
}

export function startAttempt(challengeId: string): Promise<Attempt> {
  return request("POST", `${challengePath(challengeId)}/attempts`);
}

export async function fetchEvents(): Promise<Challenge[]> {
  return (await request<EventsReply>("GET", "/events")).events;
}
