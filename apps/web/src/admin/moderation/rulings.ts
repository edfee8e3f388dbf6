import type { DecisionReply, ReviewedResult, Ruling, Standing } from "@dawnboard/protocol";
import { adminRequest } from "../request.ts";

const OFFERED: Record<Standing, Ruling[]> = {
  held: ["approve", "reject"],
  ranked: ["disqualify", "hold"],
  unranked: ["approve", "hold"],
};

/** Those that would change at least one of the rows. */
export function rulingsFor(rows: readonly ReviewedResult[]): Ruling[] {
  return [...new Set(rows.flatMap(({ isLate, result }) => (isLate ? [] : OFFERED[result.standing])))];
}

export async function decide(rows: readonly ReviewedResult[], verdict: Ruling, reason?: string): Promise<number> {
  const attemptIds = rows.map(({ attemptId }) => attemptId);
  return (await adminRequest<DecisionReply>("POST", "/admin/decisions", { attemptIds, verdict, reason })).changed;
}

/** Puts the rows back as they stood when they were read. */
export async function restore(rows: readonly ReviewedResult[]): Promise<void> {
  const groups = new Map<string, { rows: ReviewedResult[]; verdict: Ruling; reason?: string }>();
  for (const row of rows) {
    const verdict = row.decision?.verdict ?? (row.result.standing === "held" ? "hold" : "approve");
    const reason = row.decision?.reason ?? undefined;
    const key = JSON.stringify([verdict, reason]);
    groups.set(key, { rows: [...(groups.get(key)?.rows ?? []), row], verdict, reason });
  }
  for (const group of groups.values()) await decide(group.rows, group.verdict, group.reason);
}
