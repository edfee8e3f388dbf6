import type {
  NewPlayerReply,
  Player,
  RecoveryReply,
  RecoveryRequest,
  SignInRequest,
  TransferRequest,
} from "@dawnboard/protocol";
import { leaguesOwnedBy } from "../leagues/index.ts";
import type { Clock } from "../platform/clock.ts";
import type { Db } from "../platform/db/db.ts";
import { ApiError } from "../platform/http/api-error.ts";
import type { SignedIn } from "../platform/http/guards.ts";
import { isQueueFull } from "../platform/http/queue.ts";
import type { RateLimits } from "../platform/http/rate-limits.ts";
import { hashToken } from "../platform/secrets.ts";
import { keysOf } from "../players/index.ts";
import {
  accountByName,
  accountByRecovery,
  accountByTransfer,
  addDevice,
  countResults,
  hasIdentity,
  isRemoved,
  NO_TRANSFER,
  passwordHashOf,
  removeOtherDevices,
  removeToken,
  saveSecrets,
  withAccountLocked,
} from "./queries.ts";
import { hashCode, hashPassword, isPassword, issueRecoveryCode } from "./secrets.ts";

/** The device that is signing in. */
export interface NewDevice {
  deviceName: string | null;
  /** Whose cookie the sign-in will replace. */
  holder: SignedIn | null;
  /** Aborts when its client has left. */
  departure?: AbortSignal;
}

function wrongSignIn(): ApiError {
  return new ApiError("wrong-sign-in", "No player has that name and password.");
}

/** The ways onto a device: a password, a transfer code, a recovery code and a provider. */
export class SignIn {
  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
    private readonly limits: RateLimits,
  ) {}

  async byPassword({ name, password, leaveGuest }: SignInRequest, device: NewDevice): Promise<NewPlayerReply> {
    const account = await accountByName(this.db, name);
    const tried = account?.player.id ?? keysOf(name).nameKey;
    await this.limits.spend("signIns", tried);
    const isRight = await isPassword(password, account?.passwordHash ?? null, device.departure).catch(async (error) => {
      if (isQueueFull(error)) await this.limits.refund("signIns", tried);
      throw error;
    });
    if (!isRight || !account) throw wrongSignIn();
    return withAccountLocked(this.db, account.player.id, async (tx) => {
      if ((await passwordHashOf(tx, account.player.id)) !== account.passwordHash) throw wrongSignIn();
      return this.admit(tx, account.player, device, leaveGuest);
    });
  }

  /** Whose transfer code this is. Asking does not use it up. */
  async transferOwner(code: string, db: Db = this.db): Promise<Player> {
    const account = await accountByTransfer(db, hashCode(code), this.clock.now());
    if (!account) throw new ApiError("wrong-code", "That transfer code is wrong, has been used or has expired.");
    return account.player;
  }

  async byTransfer({ code, leaveGuest }: TransferRequest, device: NewDevice): Promise<NewPlayerReply> {
    const { id } = await this.transferOwner(code);
    return withAccountLocked(this.db, id, async (tx) => {
      const player = await this.transferOwner(code, tx);
      await saveSecrets(tx, id, NO_TRANSFER);
      return this.admit(tx, player, device, leaveGuest);
    });
  }

  async byRecovery({ code, password, leaveGuest }: RecoveryRequest, device: NewDevice): Promise<RecoveryReply> {
    const { id } = await this.recoveryOwner(code, this.db);
    await this.limits.spend("accountChanges", id);
    const passwordHash = await hashPassword(password);
    return withAccountLocked(this.db, id, async (tx) => {
      const { player, token } = await this.admit(tx, await this.recoveryOwner(code, tx), device, leaveGuest);
      await saveSecrets(tx, id, { passwordHash, ...NO_TRANSFER });
      await removeOtherDevices(tx, id, hashToken(token));
      return { player, token, recoveryCode: await issueRecoveryCode(tx, id) };
    });
  }

  /** For a player whom the provider has vouched for. */
  byIdentity(player: Player, device: NewDevice, leaveGuest: boolean): Promise<NewPlayerReply> {
    return withAccountLocked(this.db, player.id, (tx) => this.admit(tx, player, device, leaveGuest));
  }

  private async recoveryOwner(code: string, db: Db): Promise<Player> {
    const account = await accountByRecovery(db, hashCode(code));
    if (!account) throw new ApiError("wrong-code", "That recovery code is wrong, or has been used or replaced.");
    return account.player;
  }

  /** A refusal here rolls the transaction back, so the code that was offered is still good. */
  private async admit(tx: Db, player: Player, device: NewDevice, leaveGuest = false): Promise<NewPlayerReply> {
    const { holder, deviceName } = device;
    if (await isRemoved(tx, player.id)) throw new ApiError("removed-member", "An organiser has removed this member.");
    if (holder && holder.player.id !== player.id && !leaveGuest) await refuseToLoseGuest(tx, holder.player);
    if (holder) await removeToken(tx, holder.tokenHash);
    return { player, token: await addDevice(tx, player.id, deviceName, this.clock.now()) };
  }
}

async function refuseToLoseGuest(db: Db, { id, name }: Player): Promise<void> {
  if ((await passwordHashOf(db, id)) !== null || (await hasIdentity(db, id))) return;
  if ((await countResults(db, id)) === 0 && (await leaguesOwnedBy(db, id)).length === 0) return;
  throw new ApiError(
    "guest-has-results",
    `This browser would lose the guest "${name}", whose results stay under that name and whose leagues pass on. Send leaveGuest to go on.`,
  );
}
