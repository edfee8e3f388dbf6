import { setTimeout as sleep } from "node:timers/promises";
import { NewPlayerReply, type Player } from "@dawnboard/protocol";
import { ApiClient, bodyOf, type Reply, type RequestOptions } from "../support/api-client.ts";
import { Guest } from "../support/guest.ts";
import { ADMIN_TOKEN } from "../support/settings.ts";
import type { Controls } from "./controls.ts";

const RETRY_MS = { first: 20, longest: 300 };

export function isBusy({ status, body }: { status?: number; body: unknown }): boolean {
  return status === 503 && (body as { error?: { code: string } })?.error?.code === "busy";
}

/** Calls as the page does: again after a 503 or a broken connection, and after nothing else. */
export class Caller extends Guest {
  constructor(
    private readonly traffic: Traffic,
    token?: string,
    player?: Player,
  ) {
    super(traffic.nextUrl(), token as string, player as Player);
  }

  override async request(method: string, path: string, options?: RequestOptions): Promise<Reply> {
    const { traffic } = this;
    for (let tries = 0; ; tries++) {
      const reply = await new ApiClient(traffic.nextUrl(), this.token).request(method, path, options).catch((error) => {
        if (error instanceof TypeError && error.cause) return null;
        throw error;
      });
      if (reply && reply.status !== 503) return reply;
      if (reply && isBusy(reply)) {
        traffic.seen.busy++;
        await traffic.pause(1000 * Number(reply.headers.get("retry-after")));
      } else {
        traffic.seen[reply ? "refusals" : "brokenCalls"]++;
        await traffic.backOff(tries);
      }
    }
  }
}

/** What the players of a round share: where to call, whether to go on, and a count of what they have met. */
export class Traffic {
  /** The fault is over. Players finish the board that they are on, and take no other. */
  isEnding = false;
  /** `refusals` are the 503s other than `busy`. */
  readonly seen = { results: 0, raceAcks: 0, refusals: 0, busy: 0, brokenCalls: 0, closeCodes: [] as number[] };
  /** For the message of a round that hangs. */
  readonly awaited: string[] = [];
  readonly abandoned = new AbortController();
  private turn = 0;
  readonly visitor: Caller;
  readonly admin: Caller;

  constructor(
    private readonly urlFor: (turn: number) => string,
    readonly controls: Controls,
  ) {
    this.visitor = new Caller(this);
    this.admin = new Caller(this, ADMIN_TOKEN);
  }

  nextUrl(): string {
    return this.urlFor(this.turn++);
  }

  async newGuest(): Promise<Caller> {
    const { player, token } = bodyOf(await this.visitor.post("/players"), NewPlayerReply, 201);
    return new Caller(this, token, player);
  }

  /** Throws once the round is abandoned, which is how its players stop. */
  async pause(ms = 40): Promise<void> {
    await sleep(ms);
    this.abandoned.signal.throwIfAborted();
  }

  backOff(tries: number): Promise<void> {
    return this.pause(Math.min(RETRY_MS.first * 2 ** tries, RETRY_MS.longest));
  }

  async until(what: string, holds: () => boolean | Promise<boolean>, pauseMs = 5): Promise<void> {
    this.awaited.push(what);
    while (!(await holds())) await this.pause(pauseMs);
    this.awaited.splice(this.awaited.indexOf(what), 1);
  }
}
