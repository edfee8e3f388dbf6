import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { DATABASE_BUSY, failure, within } from "../errors.ts";
import type { DatabaseLimits } from "../settings.ts";
import type { Db } from "./db.ts";

export const DATABASE_LIMITS: DatabaseLimits = { readyMs: 2000, hungMs: 6000, trialMs: 3000, mostUnderWay: 2000 };

/** Silence is counted in turns of a timer and not by the clock, so a stall of this process is not taken for a hang. */
const TURNS_TO_HANG = 6;

/** Each makes a client that has yet to connect. */
export interface Clients {
  pool(): postgres.Sql;
  probe(): postgres.Sql;
  listener(): postgres.Sql;
}

type Subscription = [channel: string, onPayload: (payload: string) => void, onListening: () => void];

function ignore(): void {}

function hung(): Error {
  return failure("DATABASE_TIMEOUT", "PostgreSQL has stopped answering");
}

/**
 * A pool that cannot hang. How long a statement takes says nothing, since some are long, so a connection apart asks
 * the server for a sign of life. When none comes, every connection is dropped, which fails whatever waits on one and
 * rolls back its transaction, and new work is refused until the server answers.
 */
export class WatchedPool {
  readonly db: Db;
  private pool: postgres.Sql;
  private listener: postgres.Sql;
  private subscription: Subscription | undefined;
  private listening: Promise<unknown> | undefined;
  private asking: Promise<void> | undefined;
  private underWay = 0;
  private silentTurns = 0;
  private isHung = false;
  private isFollowingUp = false;
  private isClosed = false;
  private readonly timer: NodeJS.Timeout;

  /** `probe` is already connected, so that it shares the fate of the pool's connections. */
  constructor(
    private probe: postgres.Sql,
    private readonly clients: Clients,
    private readonly limits: DatabaseLimits,
  ) {
    this.pool = this.newPool();
    this.listener = clients.listener();
    // All that Drizzle asks of a client. Its prepared queries keep this one, and so outlive each pool.
    const client = {
      options: { parsers: {}, serializers: {} },
      unsafe: (...query: Parameters<postgres.Sql["unsafe"]>) => this.admit((pool) => pool.unsafe(...query)),
      begin: (work: (tx: postgres.TransactionSql) => unknown) => this.admit((pool) => pool.begin(work)),
    };
    this.db = drizzle({ client: client as unknown as postgres.Sql, casing: "snake_case" });
    this.timer = setInterval(() => this.watch(), limits.hungMs / TURNS_TO_HANG).unref();
  }

  /** Fails unless the server answers promptly. It never waits behind the pool's work. */
  async ping(): Promise<void> {
    if (this.isHung) throw hung();
    const answered = this.ask().then(async () => {
      // After an outage, the pool may still be pausing between its tries.
      if (this.pool.stats.connections === 0) await this.pool`select 1`;
    });
    await within(this.limits.readyMs, answered);
  }

  listen(...subscription: Subscription): Promise<unknown> {
    this.subscription = subscription;
    return this.keepListening();
  }

  async notify(channel: string, payload: string): Promise<void> {
    await this.admit((pool) => pool.notify(channel, payload));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    await Promise.all([this.pool.end({ timeout: 5 }), this.probe.end({ timeout: 0 }), this.listener.end()]);
  }

  private newPool(): postgres.Sql {
    // Drizzle sets a client's parsers as it takes it.
    return drizzle({ client: this.clients.pool() }).$client;
  }

  private admit<Work extends Promise<unknown>>(start: (pool: postgres.Sql) => Work): Work {
    if (this.isHung) throw hung();
    if (!this.isFollowingUp && this.underWay >= this.limits.mostUnderWay)
      throw failure(DATABASE_BUSY, "too much is waiting for the database");
    const work = start(this.pool);
    this.underWay++;
    work.then(this.onAnswer, this.onFailure);
    return work;
  }

  /** What a reply leads straight to is the rest of a request that has begun, and is not refused halfway. */
  private readonly onAnswer = (): void => {
    this.underWay--;
    if (this.isFollowingUp) return;
    this.isFollowingUp = true;
    // Runs once the promises that this reply settles have all been followed.
    process.nextTick(() => {
      this.isFollowingUp = false;
    });
  };

  private readonly onFailure = (): void => {
    this.underWay--;
  };

  private watch(): void {
    if (++this.silentTurns >= TURNS_TO_HANG) this.dropConnections();
    this.ask()
      .then(() => this.keepListening())
      .catch(ignore);
  }

  private ask(): Promise<void> {
    const { probe } = this;
    const hear = (): void => {
      if (probe !== this.probe) return;
      this.silentTurns = 0;
      this.isHung = false;
    };
    this.asking ??= probe`select 1`
      .simple()
      .then(hear, (error: unknown) => {
        // A refusal, such as for too many connections, is a sign of life too.
        if (error instanceof postgres.PostgresError) hear();
        throw error;
      })
      .finally(() => {
        if (probe === this.probe) this.asking = undefined;
      });
    return this.asking;
  }

  /** The driver listens again by itself after a lost connection, but not after a first try that fails. */
  private async keepListening(): Promise<void> {
    const { listener, subscription } = this;
    if (!subscription || this.isClosed) return;
    this.listening ??= listener.listen(...subscription).catch((error: unknown) => {
      if (listener === this.listener) this.listening = undefined;
      throw error;
    });
    await this.listening;
  }

  private dropConnections(): void {
    for (const client of [this.pool, this.probe, this.listener]) client.end({ timeout: 0 }).catch(ignore);
    this.pool = this.newPool();
    this.probe = this.clients.probe();
    this.listener = this.clients.listener();
    this.asking = undefined;
    this.listening = undefined;
    this.silentTurns = 0;
    this.isHung = true;
  }
}
