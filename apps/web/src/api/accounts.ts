import type {
  AccountReply,
  MeReply,
  NewPlayerReply,
  PasswordReply,
  PasswordRequest,
  RecoveryCodeReply,
  RecoveryReply,
  RecoveryRequest,
  SignInRequest,
  TransferCodeReply,
  TransferRequest,
} from "@dawnboard/protocol";
import { request } from "./request.ts";

export const EXPORT_URL = "/api/v1/me/export";

export function fetchAccount(): Promise<AccountReply> {
  return request("GET", "/me/account");
}

export function setPassword(body: PasswordRequest): Promise<PasswordReply> {
  return request("POST", "/me/password", body);
}

export function renewRecoveryCode(currentPassword: string): Promise<RecoveryCodeReply> {
  return request("POST", "/me/recovery-code", { currentPassword });
}

export function createTransferCode(): Promise<TransferCodeReply> {
  return request("POST", "/me/transfer-code");
}

export function previewTransfer(code: string): Promise<MeReply> {
  return request("POST", "/session/transfer/preview", { code });
}

export function signInByPassword(body: SignInRequest): Promise<NewPlayerReply> {
  return request("POST", "/session", body);
}

export function signInByTransfer(body: TransferRequest): Promise<NewPlayerReply> {
  return request("POST", "/session/transfer", body);
}

export function signInByRecovery(body: RecoveryRequest): Promise<RecoveryReply> {
  return request("POST", "/session/recovery", body);
}

export function signDeviceOut(id: string): Promise<null> {
  return request("DELETE", `/me/devices/${encodeURIComponent(id)}`);
}

export function signOut(): Promise<null> {
  return request("DELETE", "/session");
}

export function deleteAccount(): Promise<null> {
  return request("DELETE", "/me");
}
