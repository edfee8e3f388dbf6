import { API, type NewPlayerReply } from "@dawnboard/protocol";
import type { Db } from "../platform/db/db.ts";
import { clearTokenCookie, keepTokenInCookie } from "../platform/http/credentials.ts";
import { DownloadSlots, departureOf } from "../platform/http/download.ts";
import type { Guards, SignedIn } from "../platform/http/guards.ts";
import { isQueueFull } from "../platform/http/queue.ts";
import { ANYONE, type HttpContext, type Route, route } from "../platform/http/route.ts";
import { deviceNameOf } from "../players/index.ts";
import type { Accounts } from "./accounts.ts";
import { exportLines } from "./export-queries.ts";
import type { NewDevice, SignIn } from "./sign-in.ts";

export function accountRoutes(accounts: Accounts, db: Db, { access, peers, limits }: Guards): Route[] {
  const exports = new DownloadSlots("data exports");
  return [
    route(API.getAccount, {
      access: access.signedIn,
      handle: ({ caller }) => accounts.describe(caller),
    }),
    route(API.setPassword, {
      access: access.signedIn,
      errors: ["wrong-password", "too-fast"],
      handle: async ({ caller, body, http }) => {
        await limits.spend("accountChanges", caller.player.id);
        await limits.spend("newPasswords", peers.addressOf(http.env.incoming));
        return { recoveryCode: await accounts.setPassword(caller, body) };
      },
    }),
    route(API.renewRecoveryCode, {
      access: access.signedIn,
      errors: ["wrong-password", "too-fast"],
      handle: async ({ caller, body, http }) => {
        await limits.spend("accountChanges", caller.player.id);
        await limits.spend("newPasswords", peers.addressOf(http.env.incoming));
        return { recoveryCode: await accounts.renewRecoveryCode(caller, body.currentPassword) };
      },
    }),
    route(API.createTransferCode, {
      access: access.signedIn,
      errors: ["too-fast"],
      handle: async ({ caller, http }) => {
        await limits.spend("accountChanges", caller.player.id);
        const { code, expiresAt } = await accounts.issueTransferCode(caller);
        const url = `${peers.originOf(http.env.incoming)}/transfer/${code}`;
        return { code, url, expiresAt: new Date(expiresAt).toISOString() };
      },
    }),
    route(API.signDeviceOut, {
      access: access.signedIn,
      errors: ["not-found"],
      handle: ({ caller, params }) => accounts.signDeviceOut(caller, params.id),
    }),
    route(API.signOut, {
      access: access.signedIn,
      handle: async ({ caller, http }) => {
        await accounts.signOut(caller);
        clearTokenCookie(http);
      },
    }),
    route(API.exportMe, {
      access: access.signedIn,
      errors: ["too-fast"],
      handle: async ({ caller, http }) => {
        exports.takeFor(http.env.outgoing);
        await limits.spend("dataExports", caller.player.id);
        return { fileName: `dawnboard-${caller.player.name}.jsonl`, pieces: exportLines(db, caller.player.id) };
      },
    }),
  ];
}

export function signInRoutes(signIn: SignIn, { access, peers, limits }: Guards): Route[] {
  /** Charged first, so that guesses sent together all count, and refunded if right, so that a whole class gets in. */
  const asGuess = async <Reply>(http: HttpContext, guess: () => Promise<Reply>): Promise<Reply> => {
    const address = peers.addressOf(http.env.incoming);
    await limits.spend("signInGuesses", address);
    const reply = await guess().catch(async (error: unknown) => {
      if (isQueueFull(error)) await limits.refund("signInGuesses", address);
      throw error;
    });
    await limits.refund("signInGuesses", address);
    return reply;
  };
  const enter = <Reply extends NewPlayerReply>(
    http: HttpContext,
    holder: SignedIn | null,
    way: (device: NewDevice) => Promise<Reply>,
  ): Promise<Reply> =>
    asGuess(http, () =>
      way({ holder, deviceName: deviceNameOf(http.env.incoming), departure: departureOf(http.env.outgoing) }),
    );
  const onReply = ({ token }: NewPlayerReply, http: HttpContext): void =>
    keepTokenInCookie(http, token, peers.isSecure(http.env.incoming));

  return [
    route(API.signIn, {
      access: access.cookieHolder,
      errors: ["wrong-sign-in", "guest-has-results", "too-fast"],
      handle: ({ caller, body, http }) => enter(http, caller, (device) => signIn.byPassword(body, device)),
      onReply,
    }),
    route(API.previewTransfer, {
      access: ANYONE,
      errors: ["wrong-code", "too-fast"],
      handle: async ({ body, http }) => ({ player: await asGuess(http, () => signIn.transferOwner(body.code)) }),
    }),
    route(API.signInByTransfer, {
      access: access.cookieHolder,
      errors: ["wrong-code", "guest-has-results", "too-fast"],
      handle: ({ caller, body, http }) => enter(http, caller, (device) => signIn.byTransfer(body, device)),
      onReply,
    }),
    route(API.signInByRecovery, {
      access: access.cookieHolder,
      errors: ["wrong-code", "guest-has-results", "removed-member", "too-fast"],
      handle: ({ caller, body, http }) => enter(http, caller, (device) => signIn.byRecovery(body, device)),
      onReply,
    }),
  ];
}
