import { AccountReply, NewPlayerReply, PasswordReply, TransferCodeReply } from "@dawnboard/protocol";
import { bodyOf, type Reply } from "./api-client.ts";
import { Guest } from "./guest.ts";
import { startOnda } from "./onda-moves.ts";
import type { SuiteServer } from "./suite-server.ts";

export const PASSWORD = "correct horse";

/** A guest with a ranked solve of today's ONDA. */
export async function guestWithResult(server: SuiteServer, durationMs = 10_000): Promise<Guest> {
  const { attempt, solution } = await startOnda(server.url);
  server.clock.set(server.clock.now() + durationMs);
  await attempt.play(0, solution);
  return attempt.guest;
}

/** Gives the recovery code. */
export async function addPassword(guest: Guest): Promise<string | null> {
  return bodyOf(await guest.post("/me/password", { password: PASSWORD }), PasswordReply).recoveryCode;
}

export async function transferCodeOf(guest: Guest): Promise<string> {
  return bodyOf(await guest.post("/me/transfer-code"), TransferCodeReply, 201).code;
}

export async function accountOf(guest: Guest): Promise<AccountReply> {
  return bodyOf(await guest.get("/me/account"), AccountReply);
}

/** The device that a successful sign-in made. */
export function deviceFrom(url: string, reply: Reply): Guest {
  const { token, player } = bodyOf(reply, NewPlayerReply, 201);
  return new Guest(url, token, player);
}

export async function secondDevice(guest: Guest): Promise<Guest> {
  return deviceFrom(guest.url, await guest.post("/session/transfer", { code: await transferCodeOf(guest) }));
}
