import { FULL_SCORE, MAX_MOVES } from "@dawnboard/engine";
import { z } from "zod";
import { isRowId } from "../db/ids.ts";
import { ApiError } from "../http/api-error.ts";
import type { RankKey } from "./queries.ts";

const YEAR_9999 = Date.UTC(9999, 0);

const Fields = z.tuple([
  z.int().min(0).max(FULL_SCORE),
  z.int().min(0).max(MAX_MOVES),
  z.int().min(0),
  z.int().min(0).max(YEAR_9999),
  z.string().refine(isRowId),
]);

/** Names the last row of a page by its key, not its rank, so new results make no row repeat or go missing. */
export function writeCursor({ score, hints, durationMs, finishedAt, playerId }: RankKey): string {
  return Buffer.from(JSON.stringify([score, hints, durationMs, finishedAt, playerId])).toString("base64url");
}

export function readCursor(cursor: string): RankKey {
  try {
    const fields = Fields.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
    const [score, hints, durationMs, finishedAt, playerId] = fields;
    return { score, hints, durationMs, finishedAt, playerId };
  } catch {
    throw new ApiError("invalid-input", "Invalid query.cursor: it is not a nextCursor that this server gave.");
  }
}
