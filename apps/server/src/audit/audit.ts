import { ArchiveLine } from "@dawnboard/protocol";
import { AuditFault } from "./audit-fault.ts";
import { Auditor } from "./auditor.ts";
import type { Outcome } from "./check-attempt.ts";
import { checkBoard } from "./check-board.ts";

export interface AuditReport {
  challenge: string;
  game: string;
  level: number | null;
  outcomes: Record<Outcome, number>;
}

type NumberedLine = { number: number; text: string };

function parseLine(text: string): ArchiveLine {
  let json: { player?: { id?: unknown } } | null;
  try {
    json = JSON.parse(text);
  } catch {
    throw new AuditFault("not JSON, so the file is cut off, damaged or no archive");
  }
  const parsed = ArchiveLine.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const whose = typeof json?.player?.id === "string" ? ` for player ${json.player.id}` : "";
  throw new AuditFault(`not a line of an archive${whose} (${issue?.path.join(".")}: ${issue?.message})`);
}

/** Checks a whole archive as it streams by. Throws an `AuditFault` at the first thing that does not hold. */
export async function audit(lines: AsyncIterable<NumberedLine> | Iterable<NumberedLine>): Promise<AuditReport> {
  let auditor: Auditor | undefined;
  for await (const { number, text } of lines) {
    try {
      const line = parseLine(text);
      if (auditor) auditor.take(line);
      else if (line.type === "challenge") auditor = new Auditor(checkBoard(line));
      else throw new AuditFault("an archive begins with its challenge and board");
    } catch (error) {
      throw error instanceof AuditFault ? new AuditFault(`line ${number}: ${error.message}`) : error;
    }
  }
  if (!auditor) throw new AuditFault("the archive is empty");
  if (!auditor.isWhole) throw new AuditFault(`the archive is cut off ${auditor.place}: it has no end line`);
  const { id, game, level = null } = auditor.terms.challenge;
  return { challenge: id, game, level, outcomes: auditor.outcomes };
}
