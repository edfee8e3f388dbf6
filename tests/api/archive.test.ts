import { eq, sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Archives } from "../../apps/server/src/archive/archives.ts";
import { audit } from "../../apps/server/src/archive/audit/audit.ts";
import { Challenges } from "../../apps/server/src/challenges/challenges.ts";
import { Ranker } from "../../apps/server/src/leaderboards/ranker.ts";
import { openDatabase } from "../../apps/server/src/platform/db/database.ts";
import type { Database } from "../../apps/server/src/platform/db/db.ts";
import { challenges, decisions, players, results } from "../../apps/server/src/platform/db/schema.ts";
import { MOST_DOWNLOADS } from "../../apps/server/src/platform/http/download.ts";
import { readSettings } from "../../apps/server/src/platform/settings.ts";
import { ApiClient, errorOf } from "../support/api-client.ts";
import { DAY, SECOND } from "../support/clock.ts";
import { createDatabase, onEachDatabase, type TestDatabase } from "../support/database.ts";
import type { AttemptClient } from "../support/guest.ts";
import { GIVE_UP, RESTART, startOnda } from "../support/onda-moves.ts";
import { startTestServer, TestClock } from "../support/server.ts";

const auditText = (text: string) => audit(text.match(/.+/g)?.map((line, i) => ({ number: i + 1, text: line })) ?? []);

onEachDatabase("the archive", (kind) => {
  const clock = new TestClock();
  let store: TestDatabase;
  let database: Database;
  let id: string;
  let field: AttemptClient[];
  let served: string;

  // The server plays the day and stops, since the embedded database lets in one user at a time.
  beforeAll(async () => {
    store = await createDatabase(kind);
    const server = await startTestServer({ database: store, clock, env: { MIN_MS_PER_MOVE: "300" } });
    try {
      const visitor = new ApiClient(server.url);
      id = (await visitor.todaysChallenge()).id;
      field = [];
      // Three too fast, then five whose logs are long enough to need several pages.
      for (const seconds of [0, 0, 0, 10, 11, 12, 13, 14]) {
        const { attempt, solution } = await startOnda(server.url);
        clock.advance(seconds * SECOND);
        await attempt.play(0, [...Array(seconds ? 4000 : 0).fill(RESTART), ...solution]);
        field.push(attempt);
      }
      await (await startOnda(server.url)).attempt.play(0, [GIVE_UP]);
      const slow = await startOnda(server.url);
      expect(errorOf(await visitor.get(`/challenges/${id}/archive`), 403).code).toBe("not-final");
      clock.advance(DAY);
      for (const late of [slow, await startOnda(server.url, id)]) await late.attempt.play(0, late.solution);
      expect((await field.pop()?.guest.request("DELETE", "/me"))?.status).toBe(204);

      // A request that reads no body must give its slot back too.
      for (let n = 0; n <= MOST_DOWNLOADS.archives; n++) await visitor.request("HEAD", `/challenges/${id}/archive`);
      served = (await visitor.get(`/challenges/${id}/archive`)).text;
      const standings = served.match(/^{"type":"standing".*/gm)?.map((line) => JSON.parse(line));
      expect(standings).toEqual((await visitor.leaderboard(id)).entries.map((e) => ({ type: "standing", ...e })));
    } finally {
      await server.stop();
    }
    database = await openDatabase(readSettings(store.env));
  });
  afterAll(async () => {
    await database?.close();
    await store.drop();
  });

  const nth = (n: number) => field[n] as AttemptClient;
  const download = async (afterFirstPiece?: () => PromiseLike<unknown>) => {
    const { db } = database;
    const archive = await new Archives(db, new Challenges(db, clock), new Ranker(db)).open(id);
    let text = "";
    for await (const piece of archive.pieces) {
      if (!text) await afterFirstPiece?.();
      text += piece;
    }
    return text;
  };
  const decide = async (n: number, verdict: "approve" | "reject" | "disqualify") => {
    const attemptId = nth(n).started.id;
    const standing = verdict === "approve" ? "ranked" : "unranked";
    await database.db.insert(decisions).values({ attemptId, verdict, decidedAt: clock.now() });
    await database.db.update(results).set({ standing }).where(eq(results.attemptId, attemptId));
  };

  test("it audits with held results, a deleted account and late play", async () => {
    expect((await auditText(served)).outcomes).toMatchObject({ ranked: 4, held: 3, unsolved: 2, unranked: 0 });
  });

  test("it audits after decisions and a ban, and a change during a download is never passed off as whole", async () => {
    await expect(auditText(await download(() => decide(0, "approve")))).rejects.toThrow(/broke off/);
    await decide(1, "reject");
    await decide(3, "disqualify");
    const banned = nth(4).guest.player;
    const ban = () => database.db.update(players).set({ bannedAt: clock.now() }).where(eq(players.id, banned.id));
    await expect(auditText(await download(ban))).rejects.toThrow(/broke off/);
    const text = await download();
    expect((await auditText(text)).outcomes).toMatchObject({ ranked: 3, held: 1, unranked: 2, banned: 1 });
    expect(text).not.toContain(`"${banned.name}"`);
  });

  test("a score changed in the database fails, with the player named", async () => {
    const shift = (by: number) =>
      database.db.execute(sql`update results set score = score + ${by} where attempt_id = ${nth(5).started.id}`);
    await shift(-1);
    await expect(auditText(await download())).rejects.toThrow(nth(5).guest.player.id);
    await shift(1);
  });

  test("a voided challenge audits, with no standings", async () => {
    await database.db.update(challenges).set({ voidReason: "Leaked" }).where(eq(challenges.id, id));
    expect((await auditText(await download())).outcomes).toMatchObject({ ranked: 0, voided: 7 });
  });
});
