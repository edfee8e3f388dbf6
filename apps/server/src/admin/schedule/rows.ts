import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { ScheduleAction, ScheduleLoss, ScheduleRow } from "@dawnboard/protocol";
import type { NewChallenge, StoredChallenge } from "../../challenges/index.ts";
import type { Db } from "../../platform/db/db.ts";
import { inBatches } from "../../platform/slices.ts";
import { type Change, DAYS_A_STATEMENT } from "../seeding/changes.ts";
import { storedOnDays } from "../seeding/queries.ts";
import type { Entry } from "./entries.ts";

type RowCredits = Pick<ScheduleRow, "title" | "setter">;

/** A row with its board. */
export interface MadeRow {
  entry: Entry;
  wanted: NewChallenge;
  ruleset: string | null;
}

/** A row, held against what its day has now. */
export interface ComparedRow extends MadeRow {
  /** Null if the row would change a board that has been played. */
  action: ScheduleAction | null;
  credits: RowCredits;
  loses: ScheduleLoss | null;
  oldId: string | undefined;
  voidReason: string | null;
}

/** What an organiser chose for the day and would have no more. An automatic board is nobody's work. */
function lossOf({ source, title, setter }: StoredChallenge, next: RowCredits, isKept: boolean): ScheduleLoss | null {
  const loss = {
    board: source === "automatic" || isKept ? null : source,
    title: title === next.title ? null : title,
    setter: setter === next.setter ? null : setter,
  };
  return Object.values(loss).some(Boolean) ? loss : null;
}

function compare(made: MadeRow, old: StoredChallenge | undefined, isPlayed: boolean): ComparedRow {
  const { wanted } = made;
  const kept = old && isDeepStrictEqual(old.board, wanted.board) ? old : null;
  // On an unchanged board, an empty cell keeps the stored title or setter.
  const credits = { title: wanted.title ?? kept?.title ?? null, setter: wanted.setter ?? kept?.setter ?? null };
  const actionOf = (): ScheduleAction | null => {
    if (!old) return "add";
    if (!kept) return isPlayed ? null : "replace";
    return credits.title === old.title && credits.setter === old.setter ? "skip" : "retitle";
  };
  const loses = old ? lossOf(old, credits, kept !== null) : null;
  return { ...made, action: actionOf(), credits, loses, oldId: old?.id, voidReason: old?.voidReason ?? null };
}

export async function compareRows(db: Db, made: MadeRow[]): Promise<ComparedRow[]> {
  const compared: ComparedRow[] = [];
  for await (const batch of inBatches(made, DAYS_A_STATEMENT)) {
    const days = batch.map(({ entry }) => entry);
    const stored = new Map((await storedOnDays(db, days)).map((day) => [day.challenge.game + day.challenge.date, day]));
    for (const row of batch) {
      const old = stored.get(row.entry.game + row.entry.date);
      compared.push(compare(row, old?.challenge, old?.isPlayed ?? false));
    }
  }
  return compared;
}

/** Differs if anything else would be lost, be it only another board of the same kind. */
export function digestOfLosses(rows: ComparedRow[]): string {
  const losses = rows.flatMap(({ oldId, loses }) => (loses ? [[oldId, loses]] : []));
  return createHash("sha256").update(JSON.stringify(losses)).digest("hex");
}

/** A new board keeps its day's void, and gets a new id, so that a start which was made for the old one fails. */
export function changesOf(rows: ComparedRow[]): Change[] {
  return rows.flatMap(({ wanted, action, credits, oldId, voidReason }): Change[] => {
    const { opensAt, finalAt } = wanted;
    if (action === "skip") return [];
    if (action === "retitle" && oldId) return [{ opensAt, finalAt, retitled: { id: oldId, ...credits } }];
    return [{ opensAt, finalAt, removed: oldId, added: { ...wanted, voidReason } }];
  });
}
