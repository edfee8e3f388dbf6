import { Attempt, type Entry } from "@dawnboard/protocol";
import { expect } from "vitest";
import { audit } from "../../apps/server/src/archive/audit/audit.ts";
import { type ApiClient, bodyOf } from "../support/api-client.ts";
import type { Receipt } from "./solver.ts";

/** The stored attempt is what was acknowledged: no less, and no more. */
export async function checkAttempt({ guest, ...acknowledged }: Receipt): Promise<void> {
  const { id, startedAt, events, result } = bodyOf(await guest.get(`/attempts/${acknowledged.id}`), Attempt);
  expect({ id, startedAt, events, result }, "a stored attempt").toEqual(acknowledged);
}

/** The body of a reply, as it was sent. */
export async function textAt(caller: ApiClient, path: string): Promise<string> {
  const { status, text } = await caller.get(path);
  expect(status, text).toBe(200);
  return text;
}

/** Each ranked result is on the board once, with its score, and the archive bears that out. Gives the archive. */
export async function checkEvent(visitor: ApiClient, eventId: string, receipts: Receipt[]): Promise<string> {
  for (const receipt of receipts) await checkAttempt(receipt);
  const ranked = receipts.filter(({ result }) => result?.standing === "ranked");
  const archive = await textAt(visitor, `/challenges/${eventId}/archive`);
  const lines = archive.trim().split("\n");
  const { outcomes } = await audit(lines.map((text, index) => ({ number: index + 1, text })));
  expect(outcomes.ranked).toBe(ranked.length);

  const entries: Entry[] = [];
  let cursor: string | null = null;
  do {
    const page = await visitor.leaderboard(eventId, { limit: 100, ...(cursor && { cursor }) });
    expect(page.total).toBe(ranked.length);
    entries.push(...page.entries);
    cursor = page.nextCursor;
  } while (cursor);
  expect(entries.map(({ player, score }) => `${player.id} ${score}`).sort()).toEqual(
    ranked.map(({ guest, result }) => `${guest.player.id} ${result?.score}`).sort(),
  );
  return archive;
}
