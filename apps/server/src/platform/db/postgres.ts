import { hash } from "node:crypto";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import type { Channel } from "../bus.ts";
import { describeFailure, failureCode, StartupError } from "../errors.ts";
import type { Settings } from "../settings.ts";
import type { Database, Opening } from "./db.ts";
import { homeSchemaOf, migrate } from "./migrations.ts";
import {
  adviseSettings,
  canHear,
  correctionsFor,
  countServed,
  isBehindPooler,
  refuseStatementMode,
} from "./session.ts";
import { DATABASE_LIMITS, WatchedPool } from "./watched-pool.ts";

type Options = postgres.Options<Record<string, never>>;
type Variable = "DATABASE_URL" | "DATABASE_LISTEN_URL";

const OLDEST_VERSION = 15;
const CONNECTION = { connect_timeout: 5, backoff, onnotice: (): void => {} };
/** In transaction mode a pooler loses named statements, and may swap sessions amid statements that were sent together. */
const SESSIONLESS = { prepare: false, max_pipeline: 1 };
const ONE_CONNECTION = { ...SESSIONLESS, max: 1, max_lifetime: null };
/** In seconds, for a statement and for a transaction's wait to begin, on a server that is otherwise well. */
const POOL = { query_timeout: 20, queue_timeout: 20 };
/** A session that was dropped while the network was down frees its locks after a minute, and not after two hours. */
const KEEPALIVES = { tcp_keepalives_idle: 30, tcp_keepalives_interval: 10, tcp_keepalives_count: 3 };

/** PgBouncer's words. */
const UNSUPPORTED_PARAMETER = /^unsupported startup parameter/;

/** No line of pg_hba.conf lets this kind of connection in, or the handshake failed. */
const WRONG_TRANSPORT = /^(28000|TLS_|ERR_SSL_|ERR_TLS_)/;

/** In seconds. The driver's own grows to 20, which would prolong every outage by that much. */
function backoff(retries: number): number {
  return Math.min(0.05 * 2 ** retries, 1) * (0.5 + Math.random() / 2);
}

function connect(variable: Variable, url: string, options: Options): postgres.Sql {
  try {
    return postgres(url, { ...CONNECTION, ...options });
  } catch (error) {
    throw new StartupError(`${variable} cannot be used: ${describeFailure(error)}.`);
  }
}

function describe({ options: { host, port, database } }: postgres.Sql): string {
  return `PostgreSQL at ${host}:${port}/${database}`;
}

async function giveUp(variable: Variable, client: postgres.Sql, error: unknown): Promise<never> {
  await client.end({ timeout: 5 });
  if (error instanceof StartupError) throw error;
  const cause = describeFailure(error);
  const advice = UNSUPPORTED_PARAMETER.test(cause)
    ? " Take it out of the address, run `alter role current_user set NAME = VALUE` as this user, and restart the pooler."
    : "";
  throw new StartupError(`Cannot use ${describe(client)} (${variable}): ${cause}.${advice}`);
}

/** As libpq, which prefers TLS unless told otherwise, and under `prefer` and `allow` has a second try the other way. */
function transportsOf(url: string): [first: Options, second?: Options] {
  const query = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
  const hasCertificates = ["sslrootcert", "sslcert", "sslkey"].some((name) => query.has(name));
  const mode = query.get("sslmode") || query.get("ssl") || process.env.PGSSLMODE || process.env.PGSSL || "prefer";
  if (hasCertificates) return [{}];
  if (mode === "prefer") return [{ ssl: "prefer" }, { ssl: false }];
  return mode === "allow" ? [{ ssl: false }, { ssl: "prefer" }] : [{}];
}

/** One connection, and the options that made it. */
async function reach(
  variable: Variable,
  url: string,
  [transport, other]: ReturnType<typeof transportsOf>,
): Promise<[postgres.Sql, Options]> {
  const client = connect(variable, url, { ...ONE_CONNECTION, ...transport });
  try {
    await client`select 1`;
    return [client, transport];
  } catch (error) {
    if (!other || !WRONG_TRANSPORT.test(failureCode(error))) return giveUp(variable, client, error);
    await client.end({ timeout: 5 });
    return reach(variable, url, [other]).catch((second: unknown) => {
      throw new StartupError(`${describeFailure(second)}. The first try gave: ${describeFailure(error)}.`);
    });
  }
}

async function refuseOldServer(client: postgres.Sql): Promise<void> {
  const [server] = await client`select current_setting('server_version_num')::int / 10000 as version`;
  if (server?.version < OLDEST_VERSION)
    throw new Error(`it is version ${server?.version}, not ${OLDEST_VERSION} or later`);
}

/** One connection whose session is as the queries need it, and what it takes to make more. */
interface Connected {
  client: postgres.Sql;
  isPooled: boolean;
  another(options: Options): postgres.Sql;
}

async function openSession(url: string): Promise<Connected> {
  let [client, transport] = await reach("DATABASE_URL", url, transportsOf(url));
  try {
    await refuseOldServer(client);
    const isPooled = await isBehindPooler(client);
    if (isPooled) await refuseStatementMode(client);
    const corrections = await correctionsFor(client, isPooled);
    const another = (options: Options): postgres.Sql => {
      const made = connect("DATABASE_URL", url, { ...transport, connection: isPooled ? {} : KEEPALIVES, ...options });
      // Not as an option, which the address's own parameters would override.
      Object.assign(made.options.connection, corrections);
      return made;
    };
    if (Object.keys(corrections).length === 0) return { client, isPooled, another };
    // A new connection and not SET, which behind a pooler would stay with whoever has that session next.
    await client.end({ timeout: 5 });
    client = another(ONE_CONNECTION);
    const left = await correctionsFor(client, isPooled).catch((error: unknown) => {
      if (UNSUPPORTED_PARAMETER.test(describeFailure(error))) return corrections;
      throw error;
    });
    if (Object.keys(left).length > 0) throw new Error(adviseSettings(left));
    return { client, isPooled, another };
  } catch (error) {
    return giveUp("DATABASE_URL", client, error);
  }
}

/** As many connections as were asked for, or as a pooler will serve beside the one that listens. */
async function sizePool({ isPooled, another }: Connected, settings: Settings, trialMs: number): Promise<number> {
  if (!isPooled) return settings.databasePoolSize;
  const listeners = settings.databaseListenUrl ? 0 : 1;
  const clients = Array.from({ length: settings.databasePoolSize + listeners }, () => another(ONE_CONNECTION));
  const size = (await countServed(clients, trialMs)) - listeners;
  if (size > 0) return size;
  throw new Error(
    `its pooler has too few connections to spare. Set its pool_size to ${settings.databasePoolSize + 2} for each instance`,
  );
}

/** Gives what makes a client that is sure to hear the other instances. */
async function findListener(
  { client, isPooled, another }: Connected,
  listenUrl: string | undefined,
  trialMs: number,
): Promise<() => postgres.Sql> {
  if (!listenUrl) {
    if (!isPooled || (await canHear(another({}), client, trialMs))) return () => another({});
    throw new Error(
      "LISTEN hears nothing there, as behind a pooler in transaction mode. Keep DATABASE_URL, and set " +
        "DATABASE_LISTEN_URL to the same database's direct address, or to a pooler in session mode",
    );
  }
  const [direct, transport] = await reach("DATABASE_LISTEN_URL", listenUrl, transportsOf(listenUrl));
  if (await canHear(direct, client, trialMs)) return () => connect("DATABASE_LISTEN_URL", listenUrl, transport);
  const advice = "Set it to the direct address of DATABASE_URL's database, or to a pooler in session mode";
  return giveUp("DATABASE_LISTEN_URL", direct, new Error(`LISTEN hears nothing there. ${advice}`));
}

/** A database has one set of channels, and may hold an install in each of its schemas. */
function channelOf(pool: WatchedPool, schema: string): Channel {
  const name = schema === "public" ? "dawnboard" : `dawnboard_${hash("sha256", schema).slice(0, 16)}`;
  return {
    listen: (onPayload, onListening) => pool.listen(name, onPayload, onListening),
    notify: (payload) => pool.notify(name, payload),
  };
}

export async function openPostgres(url: string, settings: Settings, opening: Opening): Promise<Database> {
  const connected = await openSession(url);
  const { client, isPooled, another } = connected;
  const patient = drizzle({ client, casing: "snake_case" });
  if (opening === "as-it-is")
    return { db: patient, channel: null, description: describe(client), close: () => client.end({ timeout: 5 }) };
  try {
    const { databaseListenUrl, databasePoolSize } = settings;
    const limits = { ...DATABASE_LIMITS, ...settings.databaseLimits };
    const max = await sizePool(connected, settings, limits.trialMs);
    const listener = await findListener(connected, databaseListenUrl, limits.trialMs);
    await patient.transaction((tx) => migrate(tx));
    const schema = await homeSchemaOf(patient);
    // With no address for listening, the trial has shown that a connection keeps its session.
    const options = { ...(isPooled && databaseListenUrl ? SESSIONLESS : {}), ...POOL, max };
    const clients = { pool: () => another(options), probe: () => another(ONE_CONNECTION), listener };
    const pool = new WatchedPool(client, clients, limits);
    const channel = channelOf(pool, schema);
    const description = describe(client) + (max < databasePoolSize ? `, whose pooler allows a pool of ${max}` : "");
    return { db: pool.db, channel, description, ping: () => pool.ping(), close: () => pool.close() };
  } catch (error) {
    return giveUp("DATABASE_URL", client, error);
  }
}
