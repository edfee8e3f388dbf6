import type { ReviewedResult } from "@dawnboard/protocol";
import type { StoredChallenge } from "../../challenges/index.ts";
import type { Db } from "../../platform/db/db.ts";
import { type CsvRow, csvPieces, type Download } from "../../platform/http/download.ts";
import { inBatches } from "../../platform/slices.ts";
import { ofPlayersIn, rankedPlayers, readResults, type Starter, startersAfter } from "./queries.ts";

const PAGE = { results: 100, starters: 500 };
const HEADER = "rank name score time_ms mistakes hints standing reason finished_at player_id".split(" ");

function standingOf({ isBanned, isLate, foreknown, decision, result, voidReason }: ReviewedResult): string {
  if (voidReason !== undefined) return "voided";
  if (isBanned) return "banned";
  if (foreknown) return "organiser";
  if (isLate) return "late";
  if (result.standing !== "unranked") return result.standing;
  return decision?.verdict === "reject" ? "rejected" : "disqualified";
}

/** The players with a result who are not among `ranked`, as they finished. */
async function otherFinishers(db: Db, challengeId: string, ranked: Set<string>): Promise<string[]> {
  const others: Starter[] = [];
  const read = (after?: string): Promise<Starter[]> => startersAfter(db, challengeId, after, PAGE.starters);
  for (let page = await read(); page.length > 0; page = await read(page.at(-1)?.playerId)) {
    others.push(...page.filter(({ playerId, finishedAt }) => finishedAt !== null && !ranked.has(playerId)));
  }
  others.sort((a, b) => Number(a.finishedAt) - Number(b.finishedAt) || (a.attemptId < b.attemptId ? -1 : 1));
  return others.map(({ playerId }) => playerId);
}

/** The ranks are fixed by one query, so a solve that arrives meanwhile can neither repeat a row nor hide one. */
async function* pagesOf(db: Db, challengeId: string): AsyncGenerator<CsvRow[]> {
  const ranked = await rankedPlayers(db, challengeId);
  const order = [...ranked, ...(await otherFinishers(db, challengeId, new Set(ranked)))];
  let place = 0;
  for await (const page of inBatches(order, PAGE.results)) {
    const found = await readResults(db, ofPlayersIn(challengeId, page), page.length);
    const byPlayer = new Map(found.map((row) => [row.player.id, row]));
    yield page.flatMap((playerId): CsvRow[] => {
      const rank = ++place <= ranked.length ? place : null;
      const row = byPlayer.get(playerId);
      if (!row) return [];
      const { player, result, decision, finishedAt } = row;
      const figures = [result.score, result.durationMs, result.mistakes, result.hints];
      const ruling = [standingOf(row), (row.voidReason ?? decision?.reason) || null];
      return [[rank, player.name, ...figures, ...ruling, finishedAt, player.id]];
    });
  }
}

/** The leaderboard in its order, then every result that is not on it. */
export function resultsCsv(db: Db, { id, game, date, title }: StoredChallenge): Download {
  return {
    fileName: `${game}-${date ?? title ?? "event"}-results.csv`,
    pieces: csvPieces(HEADER, pagesOf(db, id), ["finished_at", "player_id"]),
  };
}
