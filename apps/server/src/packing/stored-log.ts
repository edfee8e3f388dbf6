import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { isoTime } from "../platform/clock.ts";
import { type LoggedBatch, unpack } from "./format.ts";

export interface StoredBatch extends LoggedBatch {
  from: number;
  to: number;
}

/** A packed log in Base64, or else its rows of `move_batches`. */
export type StoredLog = string | StoredBatch[];

/** Selects an attempt's rows of `move_batches` that meet the condition, as JSON. */
export function looseBatches(attemptId: SQLWrapper, condition: SQL = sql`true`): SQL {
  return sql`(
    select coalesce(json_agg(batch order by "to"), '[]') from (
      select from_move as "from", to_move as "to", (extract(epoch from received_at) * 1000)::bigint as "receivedAt", events
      from move_batches where attempt_id = ${attemptId} and ${condition}) batch)`;
}

/**
 * Selects an attempt's log. Both places are read in one statement, so a log that is being packed is found in exactly
 * one. The condition only spares reading loose rows: a packed log comes whole.
 */
export function storedLog(attemptId: SQLWrapper, condition?: SQL): SQL<StoredLog> {
  return sql`coalesce(
    (select to_json(encode(log, 'base64')) from packed_logs where attempt_id = ${attemptId}),
    ${looseBatches(attemptId, condition)})`;
}

export function batchesOf(log: StoredLog): StoredBatch[] {
  if (typeof log !== "string") return log;
  let to = 0;
  return unpack(Buffer.from(log, "base64")).map(({ receivedAt, events }) => {
    const from = to;
    to += events.length;
    return { from, to, receivedAt, events };
  });
}

/** A batch as archives and exports show it. */
export function describeBatch({
  receivedAt,
  events,
}: LoggedBatch): Pick<LoggedBatch, "events"> & { receivedAt: string } {
  return { receivedAt: isoTime(receivedAt), events };
}
