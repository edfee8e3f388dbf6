import { randomUUID } from "node:crypto";
import type postgres from "postgres";
import { describeFailure, within } from "../errors.ts";

/** What the queries count on, and a server, a database or a role may have been told otherwise. */
const SESSION = {
  client_encoding: "UTF8",
  DateStyle: "ISO, MDY",
  TimeZone: "UTC",
  standard_conforming_strings: "on",
  bytea_output: "hex",
  extra_float_digits: "1",
  default_transaction_isolation: "read committed",
  // Its estimates grow with the tables, but no statement here runs for as long as compiling it would take.
  jit: "off",
};

/** A pooler makes up the process number that it greets a client with. */
export async function isBehindPooler(client: postgres.Sql): Promise<boolean> {
  const rows = await client`select pg_backend_pid() as pid`;
  return rows[0]?.pid !== rows.state.pid;
}

/** The settings to ask for on connecting. Only those that differ, since a pooler refuses most such requests. */
export async function correctionsFor(client: postgres.Sql, isPooled: boolean): Promise<Record<string, string>> {
  const { search_path } = client.options.connection;
  // A pooler can be told to drop it in silence, and the tables would then be another install's.
  const wanted = isPooled && search_path ? { ...SESSION, search_path: String(search_path) } : SESSION;
  const wrong = await client<{ key: string; value: string; found: string }[]>`
    select key, value, current_setting(key) as found from json_each_text(${JSON.stringify(wanted)}::text::json)
    where current_setting(key) <> value`;
  // Poolers drop these. JIT costs only time, and the 0 digits of many hosted databases cost a rating its sixteenth.
  const isBearable = (key: string, found: string): boolean =>
    key === "jit" || (key === "extra_float_digits" && Number(found) >= 0);
  const matters = wrong.filter(({ key, found }) => !(isPooled && isBearable(key, found)));
  return Object.fromEntries(matters.map(({ key, value }) => [key, value]));
}

/** For settings that a pooler does not pass on. */
export function adviseSettings(settings: Record<string, string>): string {
  const statements = Object.entries(settings).map(
    ([name, value]) => `alter role current_user set ${name} = ${name === "search_path" ? value : `'${value}'`};`,
  );
  return `its pooler does not pass on a setting. Run \`${statements.join(" ")}\` as this user, and restart the pooler`;
}

export async function refuseStatementMode(client: postgres.Sql): Promise<void> {
  await client
    .begin((tx) => tx`select 1`)
    .catch((error: unknown) => {
      throw new Error(`${describeFailure(error)}. Set its pooler's pool_mode to transaction or session`);
    });
}

/** In transaction mode LISTEN succeeds and nothing arrives, so only a trial tells. It ends `listener`. */
export async function canHear(listener: postgres.Sql, speaker: postgres.Sql, patienceMs: number): Promise<boolean> {
  const channel = `dawnboard_trial_${randomUUID()}`;
  let onHeard = (): void => {};
  const heard = new Promise<boolean>((resolve) => {
    onHeard = () => resolve(true);
  });
  try {
    await listener.listen(channel, onHeard);
    await speaker.notify(channel, "");
    return await within(patienceMs, heard).catch(() => false);
  } finally {
    await listener.end();
  }
}

/** How many of these clients are served at once. In session mode a pooler lets the rest in, and leaves them waiting. */
export async function countServed(clients: postgres.Sql[], patienceMs: number): Promise<number> {
  const trials = await Promise.allSettled(clients.map((client) => within(patienceMs, client`select 1`)));
  await Promise.all(clients.map((client) => client.end({ timeout: 0 })));
  return trials.filter(({ status }) => status === "fulfilled").length;
}
