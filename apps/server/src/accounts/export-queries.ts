import { type SQL, sql } from "drizzle-orm";
import { batchesOf, describeBatch, type StoredLog, storedLog } from "../packing/index.ts";
import { type Db, rowsOf } from "../platform/db/db.ts";

/** An attempt may hold 5,000 moves, so few are read at a time. */
const PAGE = 25;

function utc(column: string): SQL {
  return sql`to_char(${sql.raw(column)} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

/** A query for each type of line. `key` orders its pages, and its other columns are the line's fields. */
function sections(id: string): Record<string, SQL> {
  return {
    player: sql`
      select p.id as key, p.id, name, ${utc("created_at")} as "createdAt", ${utc("banned_at")} as "bannedAt",
        password_hash is not null as "hasPassword", recovery_hash is not null as "hasRecoveryCode",
        ${utc("transfer_expires_at")} as "transferCodeExpiresAt"
      from players p left join accounts on player_id = p.id where p.id = ${id}`,
    device: sql`
      select device_id as key, device_id as id, device_name as name, ${utc("created_at")} as "signedInAt",
        ${utc("coalesce(seen_at, created_at)")} as "seenAt"
      from tokens where player_id = ${id}`,
    notifications: sql`
      select device_id as key, device_id as "deviceId", language, time_zone as "timeZone",
        reminder_hour as "reminderHour", duels, events, ${utc("since")} as since
      from push_subscriptions join tokens on hash = token_hash where player_id = ${id}`,
    identity: sql`
      select issuer as key, issuer, subject, ${utc("linked_at")} as "linkedAt" from identities where player_id = ${id}`,
    attempt: sql`
      select a.id as key, a.id, c.id as "challengeId", game, kind, date, title, difficulty, status,
        ${utc("started_at")} as "startedAt", ${utc("ended_at")} as "endedAt",
        (select json_build_object('score', score, 'durationMs', duration_ms, 'mistakes', mistakes, 'hints', hints,
          'standing', standing) from results where attempt_id = a.id) as result,
        ${storedLog(sql`a.id`)} as batches,
        array(select json_build_object('verdict', verdict, 'reason', reason, 'decidedAt', ${utc("decided_at")})
          from decisions d where attempt_id = a.id order by d.id) as decisions
      from attempts a join challenges c on c.id = a.challenge_id where a.player_id = ${id}`,
    standing: sql`
      select board as key, board, solves, score, hints, mistakes, duration_ms as "durationMs"
      from standings where player_id = ${id}`,
    race: sql`
      select r.id as key, r.id, code, game, difficulty, is_quick_match as "isQuickMatch",
        coalesce(host_id = ${id}, false) as "isHost", role, place, rating_before as "ratingBefore",
        rating_after as "ratingAfter", match_id as "matchId", round, points, race_time_ms as "raceTimeMs",
        case when planner_id = ${id} then plan end as plan,
        array(select json_build_object('skill', p.skill, 'place', p.place, 'pars', case when host_id = ${id} then pars end)
          from race_pacers p where p.race_id = r.id order by p.seat_order) as pacers,
        ${utc("created_at")} as "createdAt", ${utc("finished_at")} as "finishedAt"
      from races r left join race_members on race_id = r.id and player_id = ${id}
      where r.id in (select race_id from race_members where player_id = ${id}
        union select id from races where host_id = ${id})`,
    rating: sql`
      select game as key, game, rating, deviation, volatility, races, ${utc("rated_at")} as "ratedAt"
      from ratings where player_id = ${id}`,
    search: sql`select game as key, game, ${utc("since")} as since from seekers where player_id = ${id}`,
    duel: sql`
      select id as key, id, game, difficulty, coalesce(maker_id = ${id}, false) as "isMaker",
        ${utc("opens_at")} as "opensAt", ${utc("closes_at")} as "closesAt"
      from duels join challenges on id = challenge_id where ${id} in (maker_id, opponent_id)`,
    organiser: sql`select player_id as key, ${utc("since")} as since from organisers where player_id = ${id}`,
    "known-board": sql`select digest as key, how, ${utc("since")} as since from known_boards where player_id = ${id}`,
    league: sql`
      select id as key, id, name, ${utc("joined_at")} as "joinedAt"
      from league_members join leagues on id = league_id where player_id = ${id}`,
    season: sql`
      select id as key, id, name, league_id as "leagueId", starts_on as "startsOn", ends_on as "endsOn"
      from season_members join seasons on id = season_id where player_id = ${id}`,
  };
}

/** Everything held about a player but the hashes. It holds no connection while the client reads. */
export async function* exportLines(db: Db, playerId: string): AsyncGenerator<string> {
  for (const [type, section] of Object.entries(sections(playerId))) {
    let rest = sql`true`;
    for (let isFull = true; isFull; ) {
      const rows = await rowsOf<{ line: { key: string; batches?: StoredLog } }>(
        db,
        sql`select to_json(page) as line from (select * from (${section}) s where ${rest} order by key limit ${PAGE}) page
          order by key`,
      );
      for (const { line } of rows) {
        const { key, ...fields } = line;
        rest = sql`key > ${key}`;
        const batches = fields.batches && batchesOf(fields.batches).map(describeBatch);
        yield `${JSON.stringify({ type, ...fields, batches })}\n`;
      }
      isFull = rows.length === PAGE;
    }
  }
}
