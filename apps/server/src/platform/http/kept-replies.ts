// `Idempotency-Key`: a request that is sent again gets its first answer, and creates nothing twice.
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { IDEMPOTENCY_KEY } from "@dawnboard/protocol";
import { and, eq, isNull, lt, sql } from "drizzle-orm";
import { type Clock, isoTime } from "../clock.ts";
import type { Db } from "../db/db.ts";
import { asked, grouped } from "../db/prepared.ts";
import { keptReplies } from "../db/schema.ts";
import { hashToken } from "../secrets.ts";
import { ApiError } from "./api-error.ts";

const KEPT_MS = 25 * 3_600_000;
/** How long a repeat waits for the first request, which may be on another instance. */
const WAIT = { turns: 50, ms: 200 };
const CIPHER = "aes-256-gcm";

interface Outcome {
  status: 200 | 201;
  reply: unknown;
}

interface KeyedRequest {
  key: string;
  /** Null where there is no caller. */
  token: string | null;
  /** The route and its input, which a repeat must match. */
  content: (string | Buffer)[];
}

/** Null if the request has none. */
export function idempotencyKeyOf({ headers }: IncomingMessage, hasCaller: boolean): string | null {
  const { header, maxLength, minLengthWithoutToken } = IDEMPOTENCY_KEY;
  const key = headers[header];
  if (typeof key !== "string") return null;
  const minLength = hasCaller ? 1 : minLengthWithoutToken;
  if (key.length >= minLength && key.length <= maxLength) return key;
  const why = hasCaller ? "" : " With no token it is all that guards the reply, so use a random UUID.";
  throw new ApiError("invalid-input", `Invalid Idempotency-Key: it has ${minLength} to ${maxLength} characters.${why}`);
}

/** Neither the token nor the key is stored, so the database alone can open no reply and test no password. */
function derive({ token, key }: KeyedRequest, ...parts: (string | Buffer)[]): Buffer {
  const hmac = createHmac("sha256", JSON.stringify([token, key]));
  for (const part of parts) hmac.update(part).update("\0");
  return hmac.digest();
}

function seal(outcome: Outcome, secret: Buffer): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, secret, nonce);
  const text = Buffer.concat([cipher.update(JSON.stringify(outcome)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString("base64");
}

function unseal(sealed: string, secret: Buffer): Outcome {
  const bytes = Buffer.from(sealed, "base64");
  const decipher = createDecipheriv(CIPHER, secret, bytes.subarray(0, 12)).setAuthTag(bytes.subarray(12, 28));
  return JSON.parse(Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString());
}

/** The token that a reply gives out, if it signs a device in. */
function tokenIn(reply: unknown): string | null {
  const isSignIn = reply instanceof Object && "player" in reply && "token" in reply;
  return isSignIn && typeof reply.token === "string" ? reply.token : null;
}

/** Gives a row to the one caller who is first with an id. */
const claim = grouped<{ id: string; fingerprint: string; at: string }>(
  "claim_keys",
  sql`
    with firsts as (select distinct on (id) * from ${asked("id text, fingerprint text, at timestamptz")} order by id, nth),
    claimed as (
      insert into kept_replies (id, fingerprint, created_at) select id, fingerprint, at from firsts
      on conflict do nothing returning id)
    select nth from firsts join claimed using (id)`,
);

const keep = grouped<{ id: string; sealed: string; tokenHash: string }>(
  "keep_replies",
  sql`
    with sent as (select * from ${asked(`id text, sealed text, "tokenHash" text`)})
    update kept_replies kept set sealed = sent.sealed, player_id = (select player_id from tokens where hash = "tokenHash")
    from sent where kept.id = any (array(select id from sent)) and kept.id = sent.id and kept.sealed is null
    returning nth`,
);

export class KeptReplies {
  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {}

  /** Runs a request, unless one with its key has run or is running: then it gives that one's outcome. */
  async once(request: KeyedRequest, run: () => Promise<Outcome>): Promise<Outcome> {
    const id = derive(request, "id").toString("base64url");
    const fingerprint = derive(request, "content", ...request.content).toString("base64url");
    for (let turn = 0; turn < WAIT.turns; turn++) {
      const isFirst = await claim(this.db, { id, fingerprint, at: isoTime(this.clock.now()) });
      if (isFirst) return this.runAndKeep(id, request, run);
      const [first] = await this.db.select().from(keptReplies).where(eq(keptReplies.id, id));
      if (first && first.fingerprint !== fingerprint) {
        throw new ApiError("key-reused", "That Idempotency-Key was used with another route or body.");
      }
      if (first?.sealed) return unseal(first.sealed, derive(request, "seal"));
      await pause(WAIT.ms);
    }
    // To run it again could create the thing twice.
    throw new ApiError(
      "outcome-unknown",
      "The first request with that Idempotency-Key is still running, or its server stopped. See whether it took effect.",
    );
  }

  async prune(): Promise<void> {
    await this.db.delete(keptReplies).where(lt(keptReplies.createdAt, this.clock.now() - KEPT_MS));
  }

  private async runAndKeep(id: string, request: KeyedRequest, run: () => Promise<Outcome>): Promise<Outcome> {
    const isClaim = and(eq(keptReplies.id, id), isNull(keptReplies.sealed));
    const outcome = await run().catch(async (error: unknown) => {
      // A refusal created nothing, so the key is free for another try.
      await this.db.delete(keptReplies).where(isClaim);
      throw error;
    });
    const tokenHash = hashToken(tokenIn(outcome.reply) ?? request.token ?? "");
    await keep(this.db, { id, sealed: seal(outcome, derive(request, "seal")), tokenHash });
    return outcome;
  }
}
