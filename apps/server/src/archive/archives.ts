import { setImmediate } from "node:timers/promises";
import { ARCHIVE_FORMAT, type ArchiveLine } from "@dawnboard/protocol";
import type { Challenges } from "../challenges/index.ts";
import type { Ranker } from "../leaderboards/index.ts";
import { isoTime } from "../platform/clock.ts";
import type { Db } from "../platform/db/db.ts";
import { ApiError } from "../platform/http/api-error.ts";
import type { Download } from "../platform/http/download.ts";
import { type ArchiveRow, rankedPage, rollPage, sumOfMarks } from "./queries.ts";

const CHANGED = "A result was moderated or an account deleted during this download. Download the archive again.";

async function* pagesOf(read: (after?: string) => Promise<ArchiveRow[]>): AsyncGenerator<ArchiveRow[]> {
  for (let page = await read(); page.length > 0; page = await read(page.at(-1)?.cursor)) {
    yield page;
    // The embedded database never waits for anything, and would starve timers and sockets.
    await setImmediate();
  }
}

function jsonLines(lines: ArchiveLine[]): string {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

export class Archives {
  constructor(
    private readonly db: Db,
    private readonly challenges: Challenges,
    private readonly ranker: Ranker,
  ) {}

  /** Nothing more is read until the pieces are asked for. */
  async open(challengeId: string): Promise<Download> {
    const challenge = await this.challenges.opened(challengeId);
    if (!this.challenges.isFinal(challenge)) {
      const message = `The archive opens when the challenge is final, at ${isoTime(challenge.finalAt)}.`;
      throw new ApiError("not-final", message);
    }
    const { id, game, date } = challenge;
    return { fileName: `dawnboard-${game}-${date ?? id}.jsonl`, pieces: this.pieces(id) };
  }

  /**
   * No transaction spans the pages. Instead, the marks of what was sent must add up to their sum in a first pass, which
   * shows that each attempt was met once, and as it stood when that pass ended.
   */
  private async *pieces(id: string): AsyncGenerator<string> {
    const atOutset = await sumOfMarks(this.db, id);
    await this.ranker.drain();
    const stored = await this.challenges.opened(id);
    const challenge = this.challenges.describe(stored);
    yield jsonLines([{ type: "challenge", format: ARCHIVE_FORMAT, challenge, board: stored.board }]);

    const count = { attempts: 0, standings: 0 };
    const marks = { ofLogs: 0n, ofRoll: 0n };
    const linesOf = ({ cursor, mark, attempt, entry }: ArchiveRow): ArchiveLine[] => {
      if (!entry) marks.ofRoll += BigInt(mark);
      if (!attempt) return [{ type: "listed", playerId: cursor }];
      marks.ofLogs += BigInt(mark);
      count.attempts++;
      const log: ArchiveLine = { type: "attempt", ...attempt, foreknown: attempt.foreknown ?? undefined };
      return entry ? [log, { type: "standing", rank: ++count.standings, ...entry }] : [log];
    };
    for await (const page of pagesOf((key) => rankedPage(this.db, id, key))) yield jsonLines(page.flatMap(linesOf));
    yield jsonLines([{ type: "roll" }]);
    for await (const page of pagesOf((key) => rollPage(this.db, id, key))) yield jsonLines(page.flatMap(linesOf));

    const isWhole = marks.ofLogs === atOutset && marks.ofRoll === atOutset;
    yield jsonLines([isWhole ? { type: "end", ...count } : { type: "interrupted", message: CHANGED }]);
  }
}
