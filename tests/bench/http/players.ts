import { type GameId, startPlay, takeSnapshot } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import type { ArrowBoard } from "@dawnboard/engine/sudoku";
import type { Side } from "../harness/bench.ts";
import { addressOf, type Call } from "../harness/line.ts";

export interface Daily {
  id: string;
  game: GameId;
  board: unknown;
  solution: unknown;
}

export async function dailyOf({ sql, url }: Side, game: GameId): Promise<Daily> {
  const { date } = (await (await fetch(`${url}/api/v1/daily`)).json()) as { date: string };
  const [daily] = await sql`select id, game, board, solution from challenges where game = ${game} and date = ${date}`;
  return daily as Daily;
}

export function tokenOf(nth: number): string {
  return `token-${nth}`;
}

/** The token and the address of that player's requests. */
export function callerOf(nth: number): Pick<Call, "token" | "headers"> {
  return { token: tokenOf(nth), headers: addressOf(nth) };
}

/** A sudoku's answers, as moves. */
export function rightDigits({ board, solution }: Daily): { type: "digit"; cell: number; digit: number }[] {
  return [...(solution as string)]
    .map((digit, cell) => ({ type: "digit" as const, cell, digit: Number(digit) }))
    .filter(({ cell }) => (board as ArrowBoard).givens[cell] === ".");
}

/** Players numbered from 0, each named by their number and with the token that `tokenOf` gives. */
export async function seedPlayers({ sql }: Side, count: number): Promise<void> {
  await sql`
    with made as (
      insert into players (name, name_key, capitals_key, created_at)
      select n, n, n, now() from generate_series(0, ${count - 1}) n returning id, name)
    insert into tokens (hash, player_id, created_at)
    select translate(encode(sha256(convert_to('token-' || name, 'UTF8')), 'base64'), '+/=', '-_'), id, now() from made`;
}

/** Starts every player's attempt, and gives the attempts' ids by player number. */
export async function seedAttempts({ sql }: Side, { id, game, board }: Daily): Promise<string[]> {
  const snapshot = JSON.stringify(takeSnapshot(startPlay(GAMES[game], board)));
  await sql`
    insert into attempts (challenge_id, player_id, started_at, status, move_count, snapshot)
    select ${id}, id, now() - random() * interval '10 minutes', 'playing', 0, ${snapshot}::text::json from players`;
  await sql`analyze players, tokens, attempts`;
  const rows = await sql`
    select a.id from attempts a join players p on p.id = a.player_id where challenge_id = ${id} order by name::int`;
  return rows.map((row) => row.id);
}
