import { and, eq, inArray, isNotNull, isNull, lt, lte, or, sql } from "drizzle-orm";
import { type Db, rowsOf } from "../../platform/db/db.ts";
import { deliveries } from "../../platform/db/schema.ts";
import { inBatches } from "../../platform/slices.ts";

export const DAY_MS = 86_400_000;
const ROWS_A_STATEMENT = 200;
const KEPT_MS = { webhookId: 30 * DAY_MS, subscriptionId: 2 * DAY_MS };

export type StoredDelivery = typeof deliveries.$inferSelect;
export type NewDelivery = Omit<typeof deliveries.$inferInsert, "createdAt" | "nextTryAt">;
/** The column that names a kind of receiver. */
export type ReceiverKind = "webhookId" | "subscriptionId";

export async function hasReceivers(db: Db): Promise<Record<"webhooks" | "push", boolean>> {
  const [found] = await rowsOf<Record<"webhooks" | "push", boolean>>(
    db,
    sql`select exists (select from webhooks where off_at is null) as webhooks,
      exists (select from push_subscriptions) as push`,
  );
  return found ?? { webhooks: false, push: false };
}

/** Leaves out whatever a receiver already has. Give them in a steady order, or two instances could deadlock. */
export async function enqueue(db: Db, now: number, wanted: NewDelivery[]): Promise<void> {
  for await (const batch of inBatches(wanted, ROWS_A_STATEMENT)) {
    const rows = batch.map((each) => ({ ...each, createdAt: now, nextTryAt: now }));
    await db.insert(deliveries).values(rows).onConflictDoNothing();
  }
}

/** Takes due rows for this instance until `until`. No lock outlasts the statement. */
export function claimDue(
  db: Db,
  kind: ReceiverKind,
  now: number,
  until: number,
  limit: number,
): Promise<StoredDelivery[]> {
  const due = db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(and(lte(deliveries.nextTryAt, now), isNotNull(deliveries[kind])))
    .orderBy(deliveries.nextTryAt)
    .limit(limit)
    .for("update", { skipLocked: true });
  // As an array, the choice is made once. A join could run it again, and take more than the limit.
  return db.update(deliveries).set({ nextTryAt: until }).where(sql`${deliveries.id} = any(array(${due}))`).returning();
}

type Progress = Partial<Pick<StoredDelivery, "state" | "body" | "nextTryAt" | "tries" | "status" | "problem">>;

export const GIVEN_UP = { state: "failed", body: null, nextTryAt: null } as const;

export async function recordProgress(db: Db, id: string, progress: Progress): Promise<void> {
  // A success counts even if the row was given up meanwhile. A late failure undoes nothing.
  const isOpen = progress.state === "delivered" ? undefined : eq(deliveries.state, "pending");
  await db
    .update(deliveries)
    .set(progress)
    .where(and(eq(deliveries.id, id), isOpen));
}

/** A row stays longer than its occasion is looked for, since it is what keeps that from being queued again. */
export async function pruneDeliveries(db: Db, now: number): Promise<void> {
  const isOld = or(
    lt(deliveries.createdAt, now - KEPT_MS.webhookId),
    and(isNull(deliveries.webhookId), lt(deliveries.createdAt, now - KEPT_MS.subscriptionId)),
  );
  const old = await db.select({ id: deliveries.id }).from(deliveries).where(isOld);
  for await (const batch of inBatches(
    old.map(({ id }) => id),
    ROWS_A_STATEMENT,
  )) {
    const free = db
      .select({ id: deliveries.id })
      .from(deliveries)
      .where(inArray(deliveries.id, batch))
      .for("update", { skipLocked: true });
    await db.delete(deliveries).where(sql`${deliveries.id} = any(array(${free}))`);
  }
}
