import { z } from "zod";
import { Id, Instant } from "./basics.ts";
import { ACCOUNT_LIMITS } from "./limits.ts";
import { NewPlayerReply, Player } from "./players.ts";

const { min, max } = ACCOUNT_LIMITS.passwordLength;
const Password = z.string().max(max);
const NewPassword = Password.min(min, `a password has at least ${min} characters`);
const TypedCode = z.string().max(100).meta({ description: "Case, spaces and hyphens do not count." });
const leaveGuest = z.boolean().optional().meta({
  description: "Agrees to part with the guest in this browser's cookie. Needed if that guest has results.",
});

export const Device = z
  .object({ id: Id, name: z.string().nullable(), signedInAt: Instant, seenAt: Instant, isCurrent: z.boolean() })
  .meta({ id: "Device" });
export type Device = z.infer<typeof Device>;

export const AccountReply = z.object({
  player: Player,
  hasPassword: z.boolean(),
  results: z.int().meta({ description: "How many challenges and races the player has solved." }),
  devices: z.array(Device),
});
export type AccountReply = z.infer<typeof AccountReply>;

export const PasswordRequest = z.object({ password: NewPassword, currentPassword: Password.optional() });
export type PasswordRequest = z.infer<typeof PasswordRequest>;

export const PasswordReply = z.object({
  recoveryCode: z.string().nullable().meta({ description: "Comes with the first password only." }),
});
export type PasswordReply = z.infer<typeof PasswordReply>;

export const RecoveryCodeRequest = z.object({ currentPassword: Password.optional() });

export const RecoveryCodeReply = z.object({ recoveryCode: z.string() });
export type RecoveryCodeReply = z.infer<typeof RecoveryCodeReply>;

export const TransferCodeReply = z.object({ code: z.string(), url: z.string(), expiresAt: Instant });
export type TransferCodeReply = z.infer<typeof TransferCodeReply>;

export const SignInRequest = z.object({ name: z.string().max(100), password: Password, leaveGuest });
export type SignInRequest = z.infer<typeof SignInRequest>;

export const TransferPreviewRequest = z.object({ code: TypedCode });

export const TransferRequest = z.object({ code: TypedCode, leaveGuest });
export type TransferRequest = z.infer<typeof TransferRequest>;

export const RecoveryRequest = z.object({ code: TypedCode, password: NewPassword, leaveGuest });
export type RecoveryRequest = z.infer<typeof RecoveryRequest>;

export const RecoveryReply = NewPlayerReply.extend(RecoveryCodeReply.shape);
export type RecoveryReply = z.infer<typeof RecoveryReply>;
