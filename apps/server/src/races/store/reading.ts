import type { Snapshot } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import { eq, sql } from "drizzle-orm";
import { type Db, inGroups, perDatabase, rowsOf } from "../../platform/db/db.ts";
import { asked, grouped } from "../../platform/db/prepared.ts";
import { attempts, challenges, players, raceMembers, racePacers, races } from "../../platform/db/schema.ts";
import type { Member, Pacer, Race, RaceState, RoundResult } from "./state.ts";

const raceByCode = grouped<{ code: string }, { id: string | null }>(
  "race_by_code",
  sql`select nth, (select id from ${races} where code = asked.code) as id from ${asked("code text")}`,
);

export async function findRaceId(db: Db, code: string): Promise<string | null> {
  return (await raceByCode(db, { code }))?.id ?? null;
}

type StoredRun = Omit<NonNullable<Member["run"]>, "progress" | "mistakes"> & { snapshot: Snapshot };
type StoredMember = Omit<Member, "run"> & { run: StoredRun | null };

// Each join is a look-up by key, and its limit keeps it one. A plain join may be planned as a scan of the whole table.
const MEMBERS = sql<StoredMember[] | null>`(
  select json_agg(json_build_object('playerId', m.player_id, 'role', m.role, 'seatOrder', m.seat_order, 'ready', m.ready,
    'instanceId', m.instance_id, 'absentSince', (extract(epoch from m.absent_since) * 1000)::bigint, 'place', m.place,
    'points', m.points, 'raceTimeMs', m.race_time_ms, 'ratingBefore', m.rating_before, 'ratingAfter', m.rating_after,
    'name', p.name, 'isBanned', p.banned_at is not null, 'run', (
      select json_build_object('attemptId', a.id, 'status', a.status, 'moveCount', a.move_count, 'snapshot', a.snapshot,
        'endedAt', (extract(epoch from a.ended_at) * 1000)::bigint)
      from ${attempts} a where a.challenge_id = m.race_id and a.player_id = m.player_id
    )) order by m.seat_order, m.player_id)
  from ${raceMembers} m, lateral (select name, banned_at from ${players} where id = m.player_id limit 1) p
  where m.race_id = races.id)`;

/** Without their logs, which only a replay needs. */
const PACERS = sql<Pacer[] | null>`(
  select json_agg(json_build_object('id', p.id, 'name', p.name, 'skill', p.skill, 'pars', p.pars,
    'seatOrder', p.seat_order, 'marks', p.marks, 'stoppedMs', p.stopped_ms, 'place', p.place) order by p.seat_order)
  from ${racePacers} p where p.race_id = races.id)`;

const PUZZLE = sql<RaceState["puzzle"]>`(
  select json_build_object('board', c.board, 'solution', c.solution) from ${challenges} c where c.id = races.id)`;

function withProgress({ run: stored, ...member }: StoredMember, { game }: Race, board: unknown): Member {
  if (!stored) return { ...member, run: null };
  const { snapshot, ...run } = stored;
  const progress = GAMES[game].progress(board, snapshot.position);
  return { ...member, run: { ...run, progress, mistakes: GAMES[game].mistakes(board, snapshot.position) } };
}

type Stored = Omit<RaceState, "roundResults"> | null;

/** One query, so that a race, its members and their attempts are of one moment. Gives an answer for each id, in order. */
function prepareRead(db: Db): (ids: string[]) => Promise<Stored[]> {
  const query = db
    .select({ nth: sql<number>`asked.nth`, race: races, puzzle: PUZZLE, members: MEMBERS, pacers: PACERS })
    .from(asked("id uuid"))
    .crossJoinLateral(db.select().from(races).where(eq(races.id, sql`asked.id`)).limit(1).as("races"))
    .prepare("races_by_id");
  return async (ids) => {
    const found = ids.map((): Stored => null);
    const rows = await query.execute({ asked: JSON.stringify(ids.map((id, nth) => ({ id, nth }))) });
    for (const { nth, race, puzzle, members, pacers } of rows) {
      const people = (members ?? []).map((member) => withProgress(member, race, puzzle?.board));
      found[nth] = { race, puzzle, members: people, pacers: pacers ?? [] };
    }
    return found;
  };
}

const readAlone = perDatabase(prepareRead);
const readInGroup = perDatabase((db) => inGroups(readAlone(db)));

/** A match's past cannot change, so it may be read apart. */
async function withRounds(db: Db, stored: Stored = null): Promise<RaceState | null> {
  return stored && { ...stored, roundResults: await readRoundResults(db, stored.race) };
}

export async function readRace(tx: Db, id: string): Promise<RaceState | null> {
  return withRounds(tx, (await readAlone(tx)([id]))[0]);
}

/** Outside a transaction, where rooms that are read together can share a statement. */
export async function readRaceWithOthers(db: Db, id: string): Promise<RaceState | null> {
  return withRounds(db, await readInGroup(db)(id));
}

/** What can differ between a copy of a race and its rows. Every other change raises the version. */
function outlineOf({ race, members }: RaceState): string {
  const people = members.map(({ playerId, name, isBanned, run }) =>
    [playerId, name, isBanned, run?.status ?? "", run?.moveCount ?? ""].join(),
  );
  return [race.version, race.hostId ?? "", ...people].join();
}

/** The ids of the copies that are out of date, at far less than the cost of reading each race again. */
export async function outdatedRaces(db: Db, copies: RaceState[]): Promise<string[]> {
  if (copies.length === 0) return [];
  const ids = copies.map(({ race }) => race.id);
  const rows = await rowsOf<{ id: string; outline: string }>(
    db,
    sql`select r.id, concat_ws(',', r.version, coalesce(r.host_id::text, ''), (
        select string_agg(concat(p.id, ',', p.name, ',', (p.banned_at is not null)::text, ',', a.status, ',', a.move_count),
          ',' order by m.seat_order, m.player_id)
        from ${raceMembers} m join ${players} p on p.id = m.player_id
        left join ${attempts} a on a.challenge_id = r.id and a.player_id = p.id where m.race_id = r.id)) as outline
      from ${races} r where r.id = any(${`{${ids.join()}}`}::uuid[])`,
  );
  const stored = new Map(rows.map(({ id, outline }) => [id, outline]));
  return copies.filter((copy) => stored.get(copy.race.id) !== outlineOf(copy)).map(({ race }) => race.id);
}

/** Names are joined and not copied, so a deleted player leaves the table. */
async function readRoundResults(db: Db, { matchId, round, finishedAt }: Race): Promise<RoundResult[]> {
  if (matchId === null || round === null) return [];
  const isCounted = sql`r.match_id = ${matchId} and r.round <= ${finishedAt === null ? round - 1 : round}`;
  return rowsOf<RoundResult>(
    db,
    sql`select r.round, p.id, p.name, null as pacer, m.points, m.race_time_ms as "raceTimeMs"
      from ${races} r join ${raceMembers} m on m.race_id = r.id join ${players} p on p.id = m.player_id
      where ${isCounted} and m.place is not null
      union all
      select r.round, p.id, p.name, p.skill, p.points, p.race_time_ms
      from ${races} r join ${racePacers} p on p.race_id = r.id where ${isCounted}
      order by 1, 2`,
  );
}
