import { type GameId, solverRoute } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import type { Side } from "../harness/bench.ts";
import { seedPlayers } from "../http/players.ts";

export const RESULTS = 10_000;
export const DAYS_OF_PLAY = 365;

/** Final dailies on a range of days ago, solved by the first `players` with one move to a request. */
async function seedDailies(
  { sql }: Side,
  game: GameId,
  [from, to]: [number, number],
  players: number,
): Promise<string> {
  const { board, solution } = GAMES[game].generate(12);
  const events = solverRoute(GAMES[game], { board, solution }).map(({ action }) => [action]);
  const [first] = await sql`
    with days as (
      insert into challenges (game, kind, date, difficulty, level, board, solution, opens_at, closes_at, final_at)
      select ${game}, 'daily', day, 'medium', 12, ${JSON.stringify(board)}::text::json,
        ${JSON.stringify(solution)}::text::json, day, day + 1, day + interval '25 hours'
      from (select current_date - ago as day from generate_series(${from}::int, ${to}::int) ago) d
      returning id, opens_at),
    timed as (
      select gen_random_uuid() as id, days.id as challenge_id, p.id as player_id, opens_at as began, ms,
        opens_at + ms * interval '1 ms' as ended
      from days, players p, lateral (select 60000 + name::int * 7 % 20000 as ms) pace where name::int < ${players}),
    started as (
      insert into attempts (id, challenge_id, player_id, started_at, ended_at, status, move_count, snapshot)
      select id, challenge_id, player_id, began, ended, 'solved', ${events.length}, '{}' from timed),
    logged as (
      insert into move_batches (attempt_id, from_move, to_move, received_at, events)
      select id, nth - 1, nth, began + (ended - began) * nth / ${events.length}, events
      from timed, json_array_elements(${JSON.stringify(events)}::text::json) with ordinality moves (events, nth)),
    scored as (
      insert into results (attempt_id, challenge_id, player_id, score, duration_ms, mistakes, hints, finished_at, standing)
      select id, challenge_id, player_id, 900, ms, 0, 0, ended, 'ranked' from timed)
    select id from days limit 1`;
  return first?.id;
}

/** Gives the daily that everyone solved. Player 0 has also solved both dailies for a year. */
export async function seedSite(side: Side): Promise<string> {
  await seedPlayers(side, RESULTS);
  const crowded = await seedDailies(side, "onda", [3, 3], RESULTS);
  for (const game of ["onda", "arrow-sudoku"] as const) await seedDailies(side, game, [4, 3 + DAYS_OF_PLAY], 1);
  await side.sql`analyze`;
  return crowded;
}
