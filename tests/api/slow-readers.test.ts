import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { openDatabase } from "../../apps/server/src/platform/db/database.ts";
import { readSettings } from "../../apps/server/src/platform/settings.ts";
import { Admin } from "../support/admin.ts";
import { DAY } from "../support/clock.ts";
import { createMigratedDatabase, onEachDatabase, type TestDatabase } from "../support/database.ts";
import { startOnda } from "../support/onda-moves.ts";
import { ADMIN_TOKEN } from "../support/settings.ts";
import { serverForTest } from "../support/suite-server.ts";

/** More than a socket's buffers take, so that the server is left in mid-reply. */
const BYTES = 8 * 2 ** 20;

const LAST_PLAYER = "00000000-0000-0000-0000-000000000500";

/** Gives the one result a long reason that will not compress, and puts several pages of slower results behind it. */
async function lengthenResults({ env }: TestDatabase): Promise<void> {
  const { db, close } = await openDatabase(readSettings(env));
  const noise = sql`(select string_agg(encode(sha512(int4send(n)), 'base64'), '') from generate_series(1, 130000) n)`;
  await db.execute(sql`
      with decided as (
        insert into decisions (attempt_id, verdict, reason, decided_at)
        select attempt_id, 'approve', ${noise}, finished_at from results),
      joined as (
        insert into players (id, name, name_key, capitals_key, created_at)
        select lpad(n::text, 32, '0')::uuid, n, n, n, now() from generate_series(1, 500) n returning id),
      started as (
        insert into attempts (id, challenge_id, player_id, started_at, status, move_count, snapshot)
        select joined.id, challenge_id, joined.id, started_at, status, 0, snapshot from attempts, joined)
      insert into results (attempt_id, challenge_id, player_id, score, duration_ms, mistakes, hints, finished_at, standing)
      select id, challenge_id, id, 50, 1, 0, 0, finished_at, standing from results, joined`);
  await close();
}

/** Reads the headers, and no more. */
async function stall(url: string, path: string, token: string): Promise<IncomingMessage> {
  const request = get(`${url}/api/v1${path}`, { agent: false, headers: { authorization: `Bearer ${token}` } });
  const [response] = await once(request, "response");
  expect(response.statusCode).toBe(200);
  return response;
}

onEachDatabase("readers who have stopped reading", (kind) => {
  test("leave the only connection to the players, and get their whole file later", async ({ onTestFinished }) => {
    const database = await createMigratedDatabase(kind);
    onTestFinished(database.drop);
    const env = { ADMIN_TOKEN, DATABASE_POOL_SIZE: "1" };
    const first = await serverForTest({ database, env });
    const { attempt, solution } = await startOnda(first.url);
    await attempt.play(0, solution);
    const { id } = await first.visitor.todaysChallenge();
    await first.stop();
    await lengthenResults(database);
    first.clock.advance(2 * DAY);
    const { url } = await serverForTest({ database, env, clock: first.clock });

    const readers = [
      await stall(url, `/admin/challenges/${id}/results.csv`, ADMIN_TOKEN),
      await stall(url, `/challenges/${id}/archive`, attempt.guest.token),
      await stall(url, "/me/export", attempt.guest.token),
      await stall(url, "/admin/backup", ADMIN_TOKEN),
    ];
    const next = await startOnda(url);
    expect(await next.attempt.play(0, next.solution)).toMatchObject({ status: "solved" });

    await new Admin(url).request("PATCH", `/admin/players/${LAST_PLAYER}`, { json: { name: "Renamed" } });
    const files = await Promise.all(readers.map((reader) => buffer(reader)));
    for (const { length } of files) expect(length).toBeGreaterThan(BYTES);
    // So their last pages were indeed still to be read.
    for (const file of files.slice(0, 2)) expect(file.includes("Renamed")).toBe(true);
    expect(String(files[1]?.subarray(-500))).toContain('{"type":"end"');
    expect(String(gunzipSync(files[3] as Buffer).subarray(-5))).toBe("\nend\n");
  });
});
