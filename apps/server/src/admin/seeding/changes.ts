// Changes to many days at once, all or nothing.
//
// On PostgreSQL that is one transaction. The embedded database has one connection, which a transaction that long would
// keep from the players. So there the changes are first written to `pending_changes`, a short transaction makes them
// due, and they are then carried out a batch at a time: by the request, or after a kill by the next start.
import { eq, type SQL, sql } from "drizzle-orm";
import { learnBoards } from "../../attempts/index.ts";
import type { NewChallenge } from "../../challenges/index.ts";
import { type Db, rowsOf } from "../../platform/db/db.ts";
import { challenges, pendingChanges } from "../../platform/db/schema.ts";
import { inBatches, inSlices } from "../../platform/slices.ts";
import { isDrawn } from "../organisers/fairness.ts";

export const DAYS_A_STATEMENT = 100;
/** Longer than carrying out any schedule takes. */
const SOON_MS = 3_600_000;

/** What happens to one game on one day. A replacement both removes and adds. */
export interface Change {
  opensAt: number;
  finalAt: number;
  removed?: string;
  added?: NewChallenge;
  retitled?: { id: string; title: string | null; setter: string | null };
}

export interface Author {
  /** Null for the admin token. */
  organiserId: string | null;
  madeAt: number;
}

/** A day was started by a player, or dealt by the server, after it was read. */
export class Overtaken extends Error {}

function isAmong(ids: string[]): SQL {
  return sql`id = any (${`{${ids.join()}}`}::text::uuid[])`;
}

/** Gives how many were removed. */
async function removeUnplayed(tx: Db, ids: string[]): Promise<number> {
  if (ids.length === 0) return 0;
  const [row] = await rowsOf<{ total: number }>(
    tx,
    sql`with removed as (
        delete from challenges c where ${isAmong(ids)}
          and not exists (select from attempts where challenge_id = c.id offset 0) returning 1)
      select count(*)::int as total from removed`,
  );
  return row?.total ?? 0;
}

/** Gives how many found their day free. */
async function add(tx: Db, wanted: NewChallenge[], { organiserId, madeAt }: Author): Promise<number> {
  if (wanted.length === 0) return 0;
  const rows = wanted.map((challenge) => ({ ...challenge, madeAt }));
  const stored = await tx.insert(challenges).values(rows).onConflictDoNothing().returning({ id: challenges.id });
  const known = wanted.filter((challenge) => !isDrawn(challenge) && madeAt < challenge.finalAt);
  if (organiserId) await learnBoards(tx, { playerId: organiserId, how: "made", since: madeAt }, known);
  return stored.length;
}

async function retitle(tx: Db, credits: NonNullable<Change["retitled"]>[]): Promise<void> {
  if (credits.length === 0) return;
  await tx.execute(sql`
    update challenges c set title = new.title, setter = new.setter
    from json_to_recordset(${JSON.stringify(credits)}::text::json) as new (id uuid, title text, setter text)
    where c.id = new.id`);
}

/** False if any day was not as expected. */
async function store(tx: Db, changes: Change[], author: Author): Promise<boolean> {
  const removed = changes.flatMap((change) => change.removed ?? []);
  const added = changes.flatMap((change) => change.added ?? []);
  const retitled = changes.flatMap((change) => change.retitled ?? []);
  const done = (await removeUnplayed(tx, removed)) + (await add(tx, added, author));
  await retitle(tx, retitled);
  return done === removed.length + added.length;
}

function isOpenSoon({ opensAt, finalAt }: Change, now: number): boolean {
  return opensAt < now + SOON_MS && now < finalAt;
}

/** In the caller's transaction. The open days come last, so that their starts wait only for the commit. */
export async function storeChanges(tx: Db, changes: Change[], author: Author): Promise<void> {
  const isLast = (change: Change): number => Number(isOpenSoon(change, author.madeAt));
  const ordered = changes.toSorted((a, b) => isLast(a) - isLast(b));
  for await (const batch of inBatches(ordered, DAYS_A_STATEMENT)) {
    // The lock holds back any new attempt.
    const isReplaced = isAmong(batch.flatMap((change) => change.removed ?? []));
    await tx.execute(sql`select count(*) from (select from challenges where ${isReplaced} for update) locked`);
    if (!(await store(tx, batch, author))) throw new Overtaken();
  }
}

/**
 * Only what a player or the day's opening could overtake is done with the commit: the open days, and the removal of
 * past ones, which the archive lets anyone start. `record` runs in that transaction.
 */
export async function storeChangesInStages(
  db: Db,
  changes: Change[],
  author: Author,
  record: (tx: Db) => Promise<void>,
): Promise<void> {
  const first: Change[] = [];
  const later: Change[] = [];
  for (const change of changes) {
    if (isOpenSoon(change, author.madeAt)) first.push(change);
    else if (change.removed && change.finalAt <= author.madeAt) {
      first.push({ ...change, added: undefined });
      later.push({ ...change, removed: undefined });
    } else later.push(change);
  }
  for await (const batch of inBatches(later, DAYS_A_STATEMENT)) {
    await db.insert(pendingChanges).values({ ...author, changes: batch });
  }
  await db.transaction(async (tx) => {
    if (!(await store(tx, first, author))) throw new Overtaken();
    await tx.update(pendingChanges).set({ isDue: true });
    await record(tx);
  });
  await settlePendingChanges(db);
}

/** Carries out those that are due, and discards the rest. No other change to the plan may run meanwhile. */
export async function settlePendingChanges(db: Db): Promise<void> {
  const pending = await db.select({ id: pendingChanges.id }).from(pendingChanges).orderBy(pendingChanges.id);
  for await (const { id } of inSlices(pending)) {
    await db.transaction(async (tx) => {
      const [batch] = await tx.delete(pendingChanges).where(eq(pendingChanges.id, id)).returning();
      if (batch?.isDue) await store(tx, batch.changes as Change[], batch);
    });
  }
}
