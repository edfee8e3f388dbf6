import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { batchesOf } from "../../../apps/server/src/packing/index.ts";
import { spawnCli } from "../../support/cli.ts";
import { type DatabaseKind, onEachDatabase, quickestDatabase, type TestDatabase } from "../../support/database.ts";
import { databaseForTest } from "../../support/suite-server.ts";
import { missingFrom } from "../missing.ts";
import { RELEASES, readRecording, recordingOf } from "../releases.ts";
import { BACKUP_FILE, type Rows, rowsIn, unpackCopy } from "./copies.ts";
import { type Migration, readMigrations } from "./migrations.ts";
import { answerTo, reopen, type Visit } from "./visit.ts";

/** A running server uses these rows up, or works them out again. The answers show that it did so rightly. */
const PASSING_TABLES = ["instances", "seekers", "rank_queue", "standings", "signposts"].map((name) => `public.${name}`);

/** The rows that the packed logs stand for, with times as PostgreSQL writes them. */
function unpacked(rows: Rows): Rows[string] {
  return rows["public.packed_logs"].flatMap(({ attempt_id, log }) =>
    batchesOf(Buffer.from(log.slice(2), "hex").toString("base64")).map(({ from, to, receivedAt, events }) => {
      const received_at = new Date(receivedAt).toISOString().replace(/\.?0*Z$/, "+00:00");
      return { attempt_id, from_move: from, to_move: to, received_at, events };
    }),
  );
}

async function expectWhole(database: TestDatabase, release: number, madeOn: DatabaseKind): Promise<void> {
  const visit = readRecording<Visit>(release, `${madeOn}/visit.json`);
  const first = await reopen(database, visit);
  await first.jobs.packLogs();
  await first.stop();

  const present = await rowsIn(database);
  const packedIds = present["public.packed_logs"].map(({ attempt_id }) => attempt_id);
  expect(packedIds).not.toEqual([]);
  present["public.move_batches"].push(...unpacked(present));
  // A restore lists the migrations only in our own ledger, where release 1 used Drizzle's and numbered the rows.
  present["drizzle.__drizzle_migrations"] ??= present["public.dawnboard_migrations"]
    .toSorted((one, other) => one.created_at - other.created_at)
    .map((row, index) => ({ ...row, id: index + 1 }));
  for (const [table, rows] of Object.entries(readRecording<Rows>(release, `${madeOn}/rows.json`))) {
    if (PASSING_TABLES.includes(table)) continue;
    const isSpent = (row, column) => table === "public.attempts" && column === "snapshot" && packedIds.includes(row.id);
    const isKept = (row) =>
      present[table]?.some((other) =>
        Object.keys(row).every((column) => isSpent(row, column) || isDeepStrictEqual(other[column], row[column])),
      );
    expect
      .soft(
        rows.filter((row) => !isKept(row)),
        `rows lost or changed in ${table}`,
      )
      .toEqual([]);
  }

  const { url } = await reopen(database, visit);
  for (const { route, as, json, ...answer } of visit.calls) {
    expect.soft(missingFrom(answer, await answerTo({ route, as, json }, visit, url)), route).toEqual([]);
  }
}

// A failure here means that an upgrade would lose somebody's data. Mend the code, never the recording.
describe.each(RELEASES)("release %i", (release) => {
  test("its migrations come first, unedited", () => {
    const recorded = readRecording<Migration[]>(release, "migrations.json");
    expect(readMigrations().slice(0, recorded.length)).toEqual(recorded);
  });

  onEachDatabase("its database", (kind) => {
    test("opens whole", async () => {
      await expectWhole(await unpackCopy(release, kind), release, kind);
    });
  });

  test("its backup opens whole", async () => {
    const database = await databaseForTest(quickestDatabase());
    const { code, stderr } = await spawnCli(["restore", recordingOf(release, BACKUP_FILE)], database).exited;
    expect(code, stderr).toBe(0);
    await expectWhole(database, release, "postgres");
  });
});
