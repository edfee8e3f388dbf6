import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import type { Db } from "../platform/db/db.ts";
import { Queue } from "../platform/http/queue.ts";
import { hashToken, newCode, tidyCode } from "../platform/secrets.ts";
import { saveSecrets } from "./queries.ts";

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** 16 MiB a call. Each hash records its own cost, so this can rise without locking anyone out. */
const COST: Cost = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;
/** Half of Node's thread pool, which also serves files and looks up the database's host. */
const HASHES = { atOnce: 2, waiting: 100 };

const turns = new Queue(HASHES, "too many passwords are waiting to be checked", 429);

function derive(password: string, salt: string, cost: Cost, signal?: AbortSignal): Promise<Buffer> {
  return turns.run(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        // Keyboards differ in how they compose an accent.
        scrypt(password.normalize("NFKC"), salt, KEY_BYTES, cost, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
    signal,
  );
}

export async function hashPassword(password: string, cost: Cost = COST): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, cost);
  return ["scrypt", cost.N, cost.r, cost.p, salt, key.toString("base64url")].join("$");
}

/** With no hash it does the same work, so the time taken does not tell which names have a password. */
export async function isPassword(password: string, stored: string | null, signal?: AbortSignal): Promise<boolean> {
  if (stored === null) {
    await derive(password, "", COST, signal);
    return false;
  }
  const [, N, r, p, salt = "", key = ""] = stored.split("$");
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) }, signal);
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}

/** 53 bits for a code that lasts minutes, and 107 for one that lasts until used: enough for a fast hash. */
const GROUPS = { transfer: 3, recovery: 6 };

export function hashCode(typed: string): string {
  return hashToken(tidyCode(typed));
}

export function newSecretCode(kind: keyof typeof GROUPS): string {
  return Array.from({ length: GROUPS[kind] }, () => newCode(4)).join("-");
}

/** Replaces the recovery code of a player who exists, guest or not. `tx` may be the caller's own transaction. */
export async function issueRecoveryCode(tx: Db, playerId: string): Promise<string> {
  const code = newSecretCode("recovery");
  await saveSecrets(tx, playerId, { recoveryHash: hashCode(code) });
  return code;
}
