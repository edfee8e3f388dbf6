import type { League, LeagueInvitation, LeaguesReply, LeagueTable, LeagueTableQuery } from "@dawnboard/protocol";
import { request } from "./request.ts";

const leaguePath = (id: string): string => `/leagues/${encodeURIComponent(id)}`;
const invitationPath = (code: string): string => `/invitations/${encodeURIComponent(code)}`;

export function tableSearch({ period, game, date }: LeagueTableQuery): string {
  return `?${new URLSearchParams({ period, ...(game && { game }), ...(date && { date }) })}`;
}

export function fetchLeagues(): Promise<LeaguesReply> {
  return request("GET", "/leagues");
}

export function createLeague(name: string): Promise<League> {
  return request("POST", "/leagues", { name });
}

export function fetchLeague(id: string): Promise<League> {
  return request("GET", leaguePath(id));
}

export function renameLeague(id: string, name: string): Promise<League> {
  return request("PATCH", leaguePath(id), { name });
}

export function deleteLeague(id: string): Promise<null> {
  return request("DELETE", leaguePath(id));
}

export function removeMember(id: string, playerId: string): Promise<null> {
  return request("DELETE", `${leaguePath(id)}/members/${playerId}`);
}

export function renewInvitation(id: string): Promise<League> {
  return request("POST", `${leaguePath(id)}/invitation`);
}

export function fetchInvitation(code: string): Promise<LeagueInvitation> {
  return request("GET", invitationPath(code));
}

export function acceptInvitation(code: string): Promise<League> {
  return request("POST", `${invitationPath(code)}/accept`);
}

export function fetchLeagueTable(id: string, query: LeagueTableQuery): Promise<LeagueTable> {
  return request("GET", `${leaguePath(id)}/table${tableSearch(query)}`);
}

export function tableCsvUrl(id: string, query: LeagueTableQuery): string {
  return `/api/v1${leaguePath(id)}/table.csv${tableSearch(query)}`;
}
