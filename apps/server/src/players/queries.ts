import { randomUUID } from "node:crypto";
import type { Player } from "@dawnboard/protocol";
import { and, eq, inArray, isNotNull, lt, or, type SQL, sql } from "drizzle-orm";
import { isoTime } from "../platform/clock.ts";
import { type Db, inGroups, perDatabase } from "../platform/db/db.ts";
import { asked, grouped, prepared } from "../platform/db/prepared.ts";
import { adminLog, players, tokens } from "../platform/db/schema.ts";
import { looksLike, type Name, type NameKeys } from "./names.ts";

/** So that most visits write nothing. */
const SEEN_PRECISION_MS = 3_600_000;

/** Families of advisory locks, always taken in this order. */
const [NAME_LOCKS, CAPITALS_LOCKS] = [7101, 7102];

export const PLAYER = { id: players.id, name: players.name };

// The limit keeps it a look-up by key. A plain join may be planned, while the tables are small, as a scan.
const playerByToken = grouped<{ hash: string }, Player>(
  "player_by_token",
  sql`
    select nth, id, name from ${asked("hash text")}, lateral (
      select id, name from players where id = (select player_id from tokens where hash = asked.hash) limit 1) as player`,
);

export async function findPlayerByToken(db: Db, hash: string): Promise<Player | null> {
  return (await playerByToken(db, { hash })) ?? null;
}

export function sharesKey({ nameKey, capitalsKey }: NameKeys): SQL | undefined {
  return or(eq(players.nameKey, nameKey), eq(players.capitalsKey, capitalsKey));
}

const WANTED = asked(`"nameKey" text, "capitalsKey" text`);

const lockNames = prepared(
  "lock_names",
  sql`
    select count(pg_advisory_xact_lock(family, lock))::int from (
      select distinct family, hashtext(key) as lock from ${WANTED},
        lateral (values (${NAME_LOCKS}::int, "nameKey"), (${CAPITALS_LOCKS}::int, "capitalsKey")) as keys (family, key)
      order by 1, 2) as locks`,
);

const nearNames = prepared<Player & { nth: number }>(
  "near_names",
  sql`
    select nth, id, name from ${WANTED}, lateral (
      select id, name from players where name_key = "nameKey"
      union all select id, name from players where capitals_key = "capitalsKey" offset 0) as near`,
);

/** Those whose names are free for them, the first of any that are alike. Until `tx` ends, nobody can take one like these. */
async function reserveNames<Wanted extends Name & { id: string }>(tx: Db, wanted: Wanted[]): Promise<Wanted[]> {
  const values = {
    asked: JSON.stringify(wanted.map(({ nameKey, capitalsKey }, nth) => ({ nth, nameKey, capitalsKey }))),
  };
  await lockNames(tx, values);
  const stored = await nearNames(tx, values);
  const free: Wanted[] = [];
  for (const [nth, own] of wanted.entries()) {
    const near = [
      ...stored.filter((other) => other.nth === nth),
      ...free.filter(({ nameKey, capitalsKey }) => nameKey === own.nameKey || capitalsKey === own.capitalsKey),
    ];
    if (!near.some(({ id, name }) => id !== own.id && looksLike(name, own.name))) free.push(own);
  }
  return free;
}

interface Device {
  hash: string;
  deviceName: string | null;
}

type Newcomer = Name & Device & { id: string; createdAt: string };

const storePlayers = prepared(
  "store_players",
  sql`
    with sent as (select * from ${asked(`id uuid, name text, "nameKey" text, "capitalsKey" text, "createdAt" timestamptz, hash text, "deviceName" text`)}),
    made as (
      insert into players (id, name, name_key, capitals_key, created_at)
      select id, name, "nameKey", "capitalsKey", "createdAt" from sent)
    insert into tokens (hash, player_id, created_at, device_name) select hash, id, "createdAt", "deviceName" from sent`,
);

/** Runs in the transaction that makes a player, and may refuse them. */
export type Admission = (tx: Db, player: Player) => Promise<void>;

/** Says of each whether their name was free. */
function insertPlayers(db: Db, newcomers: Newcomer[], admission?: Admission): Promise<boolean[]> {
  return db.transaction(async (tx) => {
    const named = await reserveNames(tx, newcomers);
    if (named.length > 0) await storePlayers(tx, { asked: JSON.stringify(named) });
    for (const { id, name } of named) await admission?.(tx, { id, name });
    return newcomers.map((newcomer) => named.includes(newcomer));
  });
}

const insertInGroup = perDatabase((db) => inGroups((newcomers: Newcomer[]) => insertPlayers(db, newcomers)));

/** Null if the name is taken. Those who come together share a transaction, unless one may be refused. */
export async function insertPlayer(
  db: Db,
  name: Name,
  device: Device,
  createdAt: number,
  admission?: Admission,
): Promise<Player | null> {
  const newcomer = { ...name, ...device, id: randomUUID(), createdAt: isoTime(createdAt) };
  const isMade = admission ? (await insertPlayers(db, [newcomer], admission))[0] : await insertInGroup(db)(newcomer);
  return isMade ? { id: newcomer.id, name: name.name } : null;
}

export async function markTokenSeen(db: Db, tokenHash: string, now: number): Promise<void> {
  const isStale = lt(
    sql`coalesce(${tokens.seenAt}, ${tokens.createdAt})`,
    new Date(now - SEEN_PRECISION_MS).toISOString(),
  );
  await db
    .update(tokens)
    .set({ seenAt: now })
    .where(and(eq(tokens.hash, tokenHash), isStale));
}

/** False if the name is taken. */
export function renamePlayer(db: Db, id: string, name: Name): Promise<boolean> {
  return db.transaction(async (tx) => {
    const isFree = (await reserveNames(tx, [{ ...name, id }])).length > 0;
    if (isFree) await tx.update(players).set(name).where(eq(players.id, id));
    return isFree;
  });
}

export async function deletePlayer(db: Db, id: string): Promise<void> {
  await db.transaction(async (tx) => {
    // What was done stays in the log. Its notes hold former names, and reasons that may quote one.
    await tx.update(adminLog).set({ note: null }).where(eq(adminLog.playerId, id));
    await tx.delete(players).where(eq(players.id, id));
  });
}

export async function isBanned(db: Db, playerId: string): Promise<boolean> {
  return (await db.$count(players, and(eq(players.id, playerId), isNotNull(players.bannedAt)))) > 0;
}

/** Those of the hashes whose device is still signed in. */
export async function liveTokens(db: Db, hashes: string[]): Promise<Set<string>> {
  const rows = await db.select({ hash: tokens.hash }).from(tokens).where(inArray(tokens.hash, hashes));
  return new Set(rows.map(({ hash }) => hash));
}
