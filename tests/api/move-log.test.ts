import { MovesReply } from "@dawnboard/protocol";
import { expect, test } from "vitest";
import { bodyOf, errorOf } from "../support/api-client.ts";
import { SECOND } from "../support/clock.ts";
import { onEachDatabase } from "../support/database.ts";
import { GIVE_UP, HINT, RESTART, startOnda, take, UNDO } from "../support/onda-moves.ts";
import { serverForSuite } from "../support/suite-server.ts";

onEachDatabase("the move log", (database) => {
  const app = serverForSuite(database);

  test("holds 5,000 moves, and then only give-up", async () => {
    const { attempt, regrets, wrong } = await startOnda(app.url);
    const full = regrets(2500);
    expect(errorOf(await attempt.send(0, [...full, UNDO]), 422)).toMatchObject({ code: "too-many-moves", index: 5000 });
    expect((await attempt.play(0, full)).events).toEqual(full);
    for (const move of [wrong(), UNDO, HINT]) {
      expect(errorOf(await attempt.send(5000, [move]), 422)).toMatchObject({ code: "too-many-moves", index: 0 });
    }
    expect((await attempt.play(0, [...full, GIVE_UP])).status).toBe("gave-up");
    expect((await attempt.read()).events).toEqual([...full, GIVE_UP]);
  });

  test.each([
    ["one at a time", 1],
    ["five at a time", 5],
    ["all at once", 30],
  ])("is undone thirty moves deep, %s", async (_pace, size) => {
    const { attempt, solution, regrets } = await startOnda(app.url);
    await attempt.play(0, [solution[0], RESTART, ...regrets(14), solution[1]]);
    for (let from = 31; from < 61; from += size) await attempt.play(from, Array(size).fill(UNDO));
    // The rest solves it only if the first stone, and no other, is on the board again.
    expect(await attempt.play(61, solution.slice(1))).toMatchObject({ status: "solved", result: { mistakes: 15 } });
  });

  test("gets one result from a finishing move that is retried 20 times at once", async () => {
    const { attempt, solution } = await startOnda(app.url);
    const from = solution.length - 1;
    await attempt.play(0, solution.slice(0, from));
    // Time passes between the retries, so a second result would differ from the first.
    const retry = () => attempt.play(from, solution.slice(from)).finally(() => app.clock.advance(SECOND));
    const replies = await Promise.all(Array.from({ length: 20 }, retry));
    expect(replies[0].status).toBe("solved");
    expect([...replies, await retry()]).toEqual(Array(21).fill(replies[0]));
    expect(await attempt.read()).toMatchObject({ events: solution, result: replies[0].result });
    expect((await app.visitor.leaderboard(attempt.started.challengeId)).total).toBe(1);
  });

  test("charges once for a hint that is retried 20 times at once", async () => {
    const { attempt } = await startOnda(app.url);
    const replies = await Promise.all(Array.from({ length: 20 }, () => attempt.play(0, [HINT])));
    expect(replies).toEqual(Array(20).fill(replies[0]));
    expect((await attempt.read()).events).toEqual(replies[0].events);
  });

  test("keeps one tab's moves when two race with different ones", async () => {
    const { attempt, wrong } = await startOnda(app.url);
    const batches = [0, 1].map((nth) => [wrong(nth), take(wrong(nth))]);
    const log = [];
    for (let round = 0; round < 10; round++) {
      const replies = await Promise.all(batches.map((batch) => attempt.send(log.length, batch)));
      const winner = replies.findIndex(({ status }) => status === 200);
      expect(bodyOf(replies[winner], MovesReply).events).toEqual(batches[winner]);
      expect(errorOf(replies[1 - winner], 409).code).toBe("log-conflict");
      log.push(...batches[winner]);
    }
    expect((await attempt.read()).events).toEqual(log);
  });

  test("accepts every one of twenty uploads of the same log, cut at different lengths", async () => {
    const { attempt, solution, regrets } = await startOnda(app.url);
    const log = [...regrets(10), ...solution];
    const uploads = Array.from({ length: 20 }, (_, nth) => log.slice(0, log.length - 19 + nth));
    const replies = await Promise.all(uploads.map((moves) => attempt.play(0, moves)));
    expect(replies.map(({ events }) => events)).toEqual(uploads);
    expect(await attempt.read()).toMatchObject({ events: log, result: { mistakes: 10, score: 400 } });
  });
});
