import type { AccountReply } from "@dawnboard/protocol";
import { fetchAccount } from "../api/accounts.ts";
import { outboxes } from "../queue/outbox.ts";
import { raceOutboxes } from "../race/race-outboxes.ts";
import { loadSession, player } from "./session.ts";

/** Null for a visitor. */
export async function loadAccount(): Promise<AccountReply | null> {
  await loadSession();
  return player.peek() && fetchAccount();
}

/** Loads the page anew, so that nothing of the last player lingers. Their unsent moves are no use to another. */
export function startAfresh(nextPlayerId: string | null, path: string): void {
  const last = player.peek();
  if (last && last.id !== nextPlayerId) {
    for (const shelf of [outboxes, raceOutboxes]) for (const { attempt } of shelf.all()) shelf.remove(attempt.id);
  }
  location.replace(path);
}
