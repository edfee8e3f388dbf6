import type { MoveEvent, Snapshot } from "@dawnboard/engine";
import type { AttemptStatus, Result } from "@dawnboard/protocol";
import { sql } from "drizzle-orm";
import { isoTime } from "../clock.ts";
import type { Db } from "../db/database.ts";
import { attempts } from "../db/schema.ts";

export interface Appendix {
  attemptId: string;
  /** The length of the log that these events were judged against. */
  from: number;
  events: MoveEvent[];
  receivedAt: number;
  status: AttemptStatus;
  snapshot: Snapshot;
  result: Result | null;
}

/** False if the attempt has moved on since it was read, in which case nothing was written. */
export type AppendToLog = (appendix: Appendix) => Promise<boolean>;

const { placeholder } = sql;

/**
 * One statement, and so one commit, with no lock held between read and write. The update is a compare-and-swap on
 * the log's length. The batch and the result are selected from its row, so they land with it or not at all.
 */
export function logWriter(db: Db): AppendToLog {
  const swapped = db.$with("swapped", { id: attempts.id }).as(sql`
    update attempts set
      move_count = ${placeholder("to")}, status = ${placeholder("status")},
      snapshot = ${placeholder("snapshot")}, ended_at = ${placeholder("endedAt")}
    where id = ${placeholder("attemptId")} and move_count = ${placeholder("from")} and status = 'playing'
    returning id, challenge_id, player_id, move_count, status, ended_at`);
  const logged = db.$with("logged", {}).as(sql`
    insert into move_batches (attempt_id, from_move, to_move, received_at, events)
    select id, ${placeholder("from")}, move_count, ${placeholder("receivedAt")}, ${placeholder("events")} from swapped`);
  const scored = db.$with("scored", {}).as(sql`
    insert into results (attempt_id, challenge_id, player_id, finished_at, score, duration_ms, mistakes, hints, standing)
    select id, challenge_id, player_id, ended_at, ${placeholder("score")}, ${placeholder("durationMs")},
      ${placeholder("mistakes")}, ${placeholder("hints")}, ${placeholder("standing")}
    from swapped where status = 'solved'`);
  const append = db.with(swapped, logged, scored).select({ id: sql`id` }).from(swapped).prepare("append_to_log");

  return async ({ attemptId, from, events, receivedAt, status, snapshot, result }) => {
    const written = await append.execute({
      attemptId,
      from,
      to: from + events.length,
      events: JSON.stringify(events),
      receivedAt: isoTime(receivedAt),
      endedAt: status === "playing" ? null : isoTime(receivedAt),
      status,
      snapshot: JSON.stringify(snapshot),
      ...(result ?? { score: null, durationMs: null, mistakes: null, hints: null, standing: null }),
    });
    return written.length > 0;
  };
}
