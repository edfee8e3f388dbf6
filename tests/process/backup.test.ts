import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { LeaderboardReply, NewPlayerReply, RaceHistoryReply } from "@dawnboard/protocol";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { PASSWORD } from "../support/accounts.ts";
import { Admin } from "../support/admin.ts";
import { ApiClient, bodyOf } from "../support/api-client.ts";
import { spawnCli, spawnServe } from "../support/cli.ts";
import { hasPostgres, quickestDatabase, type TestDatabase } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { contentsOf, linkIdentity, liveIn } from "../support/lived-in.ts";
import { startOnda } from "../support/onda-moves.ts";
import { ADMIN_TOKEN } from "../support/settings.ts";
import { databaseForTest, serverForTest } from "../support/suite-server.ts";

/** Never replaced. A release that changes the format adds another beside it. */
const FIXTURE = fileURLToPath(new URL("../fixtures/format-1.backup", import.meta.url));
const PASSING_TABLES = ["instances", "seekers", "rank_queue", "kept_replies", "pending_changes"];

async function scratchFile(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "dawnboard-backup-test-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return join(folder, "a backup");
}

const run = (command: string, file: string, { env }: TestDatabase) => spawnCli([command, file], { env }).exited;

async function succeed(command: string, file: string, database: TestDatabase): Promise<void> {
  const { code, stderr } = await run(command, file, database);
  expect(code, stderr).toBe(0);
}

describe.skipIf(!hasPostgres())("backup and restore", () => {
  test("carry every table from PostgreSQL to the embedded database and, through its running server, back", async () => {
    const [source, middle, end] = [
      await databaseForTest("postgres"),
      await databaseForTest("embedded"),
      await databaseForTest("postgres"),
    ];
    const file = await scratchFile();
    const server = await serverForTest({ database: source, env: { ADMIN_TOKEN, SEED_SECRET: undefined } });
    const [guest] = await liveIn(server);
    const week = (await guest.get("/leaderboards/week")).body;
    await server.stop();
    await linkIdentity(source, guest);
    const original = await contentsOf(source);
    const empty = Object.keys(original).filter((table) => original[table]?.length === 0);
    expect(empty.sort(), "liveIn must give every table rows").toEqual(PASSING_TABLES.toSorted());

    await succeed("backup", file, source);
    if (process.env.WRITE_BACKUP_FIXTURE) await writeFile(process.env.WRITE_BACKUP_FIXTURE, await readFile(file));
    await succeed("restore", file, middle);
    expect(await contentsOf(middle)).toEqual(original);

    const running = await serverForTest({ database: middle, clock: server.clock, env: { ADMIN_TOKEN } });
    expect((await guest.at(running.url).get("/leaderboards/week")).body).toEqual(week);
    await succeed("backup", file, middle);
    await succeed("restore", file, end);
    expect(await contentsOf(end)).toEqual(original);
    expect((await run("restore", file, end)).stderr).toMatch(/already holds data/);
  });

  test("take one moment's data while players keep writing", async () => {
    const [source, copy] = [await databaseForTest("postgres"), await databaseForTest("postgres")];
    const { url } = await serverForTest({ database: source });
    const file = await scratchFile();
    let isWriting = true;
    const write = async () => {
      do {
        const { attempt, solution } = await startOnda(url);
        for (const [from, move] of solution.entries()) await attempt.play(from, [move]);
      } while (isWriting);
    };
    await newGuest(url);
    const writers = Promise.all([write(), write()]);
    await succeed("backup", file, source).finally(() => {
      isWriting = false;
    });
    await writers;
    await succeed("restore", file, copy);
    const { attempts = [], move_batches: batches, results } = await contentsOf(copy);
    const rows = attempts.map((row) => JSON.parse(row));
    expect(batches).toHaveLength(rows.reduce((sum, { moveCount }) => sum + moveCount, 0));
    expect(results).toHaveLength(rows.filter(({ status }) => status === "solved").length);
  });

  test("refuse a file that is cut, damaged or too new, and change nothing", async () => {
    const database = await databaseForTest("postgres");
    const file = await scratchFile();
    const good = await readFile(FIXTURE);
    const text = String(gunzipSync(good));
    const flipped = (at: number) => Buffer.from(good.map((byte, index) => (index === at ? byte ^ 1 : byte)));
    const cases: [Buffer, RegExp][] = [
      [good.subarray(0, good.length - 1), /cut short/],
      [flipped(good.length - 6), /damaged/],
      [Buffer.from(text), /no Dawnboard backup/],
      [gzipSync(text.replace(/\nresults\t.*/, "")), /it has \d+ of its \d+ rows/],
      [gzipSync(text.replace(/"schemaVersion":\d+/, '"schemaVersion":999')), /newer release/],
    ];
    for (const [bytes, cause] of cases) {
      await writeFile(file, bytes);
      expect(await run("restore", file, database)).toMatchObject({
        code: 1,
        stdout: "",
        stderr: expect.stringMatching(cause),
      });
    }
    await rm(file);
    expect((await run("backup", file, database)).stderr).toMatch(/database is empty/);
    expect(existsSync(file)).toBe(false);
  });

  test("a database from a newer release stops the start with one line", async () => {
    const database = await databaseForTest("postgres");
    await contentsOf(database);
    const sql = postgres(database.env.DATABASE_URL ?? "");
    await sql`insert into dawnboard_migrations values ('from the future', 0)`.finally(() => sql.end());
    expect(await spawnServe(database.env).exited).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^.*newer release.*\n$/),
    });
  });
});

test("a backup in the first format opens whole", async () => {
  const database = await databaseForTest(quickestDatabase());
  await succeed("restore", FIXTURE, database);
  const { url, visitor } = await serverForTest({ database, env: { ADMIN_TOKEN } });
  const { player, token } = bodyOf(
    await visitor.post("/session", { name: "Zoë 田中", password: PASSWORD }),
    NewPlayerReply,
    201,
  );
  const own = new ApiClient(url, token);
  const { id } = await own.todaysChallenge();
  expect(bodyOf(await own.get(`/challenges/${id}/leaderboard`), LeaderboardReply)).toMatchObject({
    total: 1,
    me: { rank: 1, player, score: 1000 },
  });
  expect(bodyOf(await own.get("/me/races"), RaceHistoryReply).races).toMatchObject([
    { place: 1, rating: { before: 1500 } },
  ]);
  // The log's numbering must go on from the restored rows.
  await new Admin(url).seed({ game: "onda", date: "2031-03-15", level: 1 });
});
