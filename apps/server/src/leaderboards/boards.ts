import type { GameId } from "@dawnboard/engine";
import type { Period } from "@dawnboard/protocol";
import { type SQL, sql } from "drizzle-orm";
import { DateTime } from "luxon";

/** The first and last dates of a period, or nulls for all time. */
export interface Span {
  from: string | null;
  to: string | null;
}

/** Weeks start on Monday. */
export function spanOf(period: Period, date: string): Span {
  if (period === "all-time") return { from: null, to: null };
  const day = DateTime.fromISO(date, { zone: "utc" });
  return { from: day.startOf(period).toISODate(), to: day.endOf(period).toISODate() };
}

/** The name of a board of summed dailies. A challenge's own board is named by its id. */
export function periodBoard(period: Period, date: string, game: GameId | undefined): string {
  return `${period}/${spanOf(period, date).from ?? ""}/${game ?? ""}`;
}

/** The same names in SQL: every board on which a result of the challenge `c` counts. */
export const BOARDS_OF_CHALLENGE: SQL = sql`
  select c.id::text collate "C" as board
  union all
  select span || '/' || scope from
    (values
      ('week/' || to_char(date_trunc('week', c.date::timestamp), 'YYYY-MM-DD')),
      ('month/' || to_char(c.date::timestamp, 'YYYY-MM-01')),
      ('all-time/')) as spans (span),
    (values (c.game), ('')) as scopes (scope)
  where c.kind = 'daily'`;
