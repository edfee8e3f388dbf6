import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import { MIGRATIONS_FOLDER } from "../paths.ts";
import { StartupError } from "../startup-error.ts";
import type { Channel, Database } from "./database.ts";
import { describeFailure } from "./failures.ts";

const OLDEST_VERSION = 15;
/** Any number, as long as every instance uses the same. */
const MIGRATION_LOCK = 0x6461776e;
const CONNECTION = { connect_timeout: 5, onnotice: (): void => {} };
const CHANNEL = "dawnboard";

/** In seconds. The driver's own grows to 20, which would prolong every outage by that much. */
function backoff(retries: number): number {
  return Math.min(0.05 * 2 ** retries, 1) * (0.5 + Math.random() / 2);
}

function connect(url: string, options: postgres.Options<Record<string, never>>): postgres.Sql {
  try {
    return postgres(url, { ...CONNECTION, ...options });
  } catch {
    // The driver's own message would repeat the password.
    throw new StartupError("DATABASE_URL cannot be read. Percent-encode any special characters in its password.");
  }
}

/** Instances that start together take turns: the lock lasts as long as this one connection. */
async function migrateInTurn(client: postgres.Sql): Promise<void> {
  const [server] = await client`select current_setting('server_version_num')::int / 10000 as version`;
  if (server?.version < OLDEST_VERSION)
    throw new Error(`it is version ${server?.version}, not ${OLDEST_VERSION} or later`);
  await client`select pg_advisory_lock(${MIGRATION_LOCK})`;
  await migrate(drizzle({ client }), { migrationsFolder: MIGRATIONS_FOLDER });
}

export async function openPostgres(url: string, poolSize: number): Promise<Database> {
  const single = connect(url, { max: 1, max_lifetime: null });
  const { host, port, database } = single.options;
  const description = `PostgreSQL at ${host}:${port}/${database}`;
  try {
    await migrateInTurn(single);
  } catch (error) {
    throw new StartupError(`Cannot use ${description} (DATABASE_URL): ${describeFailure(error)}.`);
  } finally {
    await single.end({ timeout: 1 });
  }
  const client = connect(url, { max: poolSize, query_timeout: 20, backoff });
  const channel: Channel = {
    listen: (onPayload, onListening) => client.listen(CHANNEL, onPayload, onListening),
    notify: (payload) => client.notify(CHANNEL, payload),
  };
  const close = (): Promise<void> => client.end({ timeout: 5 });
  return { db: drizzle({ client, casing: "snake_case" }), channel, description, close };
}
