// A data folder as release 1 leaves it after a club's year: never analyzed, vacuumed or checkpointed.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type GameId, solverRoute } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { Ranker } from "../../../apps/server/src/leaderboards/ranker.ts";
import { CACHE } from "../../../scripts/checkout.ts";
import { TEST_ENV } from "../../support/settings.ts";
import { copyFolder, keepFolder } from "../../support/templates.ts";
import { startProcess } from "../harness/process.ts";
import { buildOf, FIRST_RELEASE } from "../harness/release.ts";

const DAYS = 365;
const PLAYERS = 87;
const DAILIES: GameId[] = ["onda", "arrow-sudoku"];
export const RESULTS = DAYS * PLAYERS * DAILIES.length;

/** Everyone solves each day's board with one move to a request. One result in 500 is held. */
async function play(pglite: PGlite, game: GameId): Promise<void> {
  const { board, solution } = GAMES[game].generate(12);
  const events = solverRoute(GAMES[game], { board, solution }).map(({ action }) => [action]);
  await pglite.query(
    `with days as (
      insert into challenges (game, kind, date, difficulty, level, board, solution, opens_at, closes_at, final_at)
      select $1, 'daily', day, 'medium', 12, $2::text::json, $3::text::json, day, day + 1, day + interval '25 hours'
      from (select current_date - ago as day from generate_series(${DAYS + 2}, 3, -1) ago) d returning id, opens_at),
    timed as (
      select gen_random_uuid() as id, days.id as challenge_id, p.id as player_id, opens_at as began,
        60000 + (random() * 200000)::int as ms from days, players p order by opens_at),
    started as (
      insert into attempts (id, challenge_id, player_id, started_at, ended_at, status, move_count, snapshot)
      select id, challenge_id, player_id, began, began + ms * interval '1 ms', 'solved', ${events.length}, $3::text::json
      from timed),
    logged as (
      insert into move_batches (attempt_id, from_move, to_move, received_at, events)
      select id, nth - 1, nth, began + ms * nth / ${events.length} * interval '1 ms', events
      from timed, lateral (select * from json_array_elements($4::text::json) with ordinality moves (events, nth) where ms > 0) m)
    insert into results (attempt_id, challenge_id, player_id, score, duration_ms, mistakes, hints, finished_at, standing)
    select id, challenge_id, player_id, 900, ms, 0, 0, began + ms * interval '1 ms',
      case when ms % 500 = 0 then 'held' else 'ranked' end from timed`,
    [game, ...[board, solution, events].map((value) => JSON.stringify(value))],
  );
}

/** Release 1 makes it, and the rows are added in bulk. It is copied while open, which is how a kill leaves it. */
async function make(folder: string): Promise<void> {
  const DATA_DIR = join(folder, "open");
  const cli = join(buildOf(FIRST_RELEASE), "cli.js");
  await (await startProcess([cli, "serve"], { ...TEST_ENV, LOG_LEVEL: "warn", DATA_DIR })).stop();
  const open = join(DATA_DIR, "pglite");
  const pglite = await PGlite.create(open);
  const db = drizzle({ client: pglite, casing: "snake_case" });
  // Spares a check of the foreign keys for each row.
  await pglite.exec(`set session_replication_role = replica;
    insert into players (name, name_key, capitals_key, created_at) select n, n, n, now() from generate_series(1, ${PLAYERS}) n`);
  for (const game of DAILIES) await play(pglite, game);
  await pglite.exec("insert into rank_queue (challenge_id, player_id) select challenge_id, player_id from results");
  await new Ranker(db).drain();
  copyFolder(open, join(folder, "pglite"));
  await pglite.close();
  await rm(DATA_DIR, { recursive: true });
}

/** Made once and kept, since that takes a minute. */
export async function yearOldFolder(): Promise<string> {
  const folder = join(CACHE, "year-of-release-1");
  await keepFolder(folder, make);
  return folder;
}
