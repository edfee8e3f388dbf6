import { expect, test } from "vitest";
import { errorOf } from "../support/api-client.ts";
import { MINUTE } from "../support/clock.ts";
import { onEachDatabase } from "../support/database.ts";
import { GIVE_UP, HINT, startOnda, take, UNDO } from "../support/onda-moves.ts";
import { serverForSuite } from "../support/suite-server.ts";

onEachDatabase("moves", (database) => {
  const app = serverForSuite(database);
  const logOf = async (attempt) => (await attempt.read()).events;

  test("one at a time, each gets its own event, and the last gets the result", async () => {
    const { attempt, solution } = await startOnda(app.url);
    for (const [from, move] of solution.slice(0, -1).entries()) {
      expect(await attempt.play(from, [move])).toMatchObject({ status: "playing", events: [move], result: null });
    }
    const last = await attempt.play(solution.length - 1, solution.slice(-1));
    expect(last).toMatchObject({ status: "solved", events: solution.slice(-1), result: { score: 1000 } });
    expect(await logOf(attempt)).toEqual(solution);
  });

  test("sent again, they get their stored events, whatever their `t`", async () => {
    const { attempt, wrong } = await startOnda(app.url);
    const first = await attempt.play(0, [
      { ...wrong(), t: 100 },
      { ...HINT, t: 200 },
    ]);
    expect(first.events).toMatchObject([{ t: 100 }, { t: 200 }]);
    expect(await attempt.play(0, [{ ...wrong(), t: 999 }, HINT])).toEqual(first);
    expect((await attempt.play(1, [HINT])).events).toEqual(first.events.slice(1));
    expect((await attempt.play(0, [wrong()])).events).toEqual(first.events.slice(0, 1));
    expect(await logOf(attempt)).toEqual(first.events);
  });

  test("a batch that overlaps the log appends only what follows", async () => {
    const { attempt, solution } = await startOnda(app.url);
    await attempt.play(0, solution.slice(0, 2));
    const reply = await attempt.play(1, solution.slice(1));
    expect(reply).toMatchObject({ events: solution.slice(1), result: { mistakes: 0 } });
    expect(await logOf(attempt)).toEqual(solution);
  });

  test("an empty batch changes nothing", async () => {
    const { attempt } = await startOnda(app.url);
    expect(await attempt.play(0, [])).toMatchObject({ status: "playing", events: [] });
    expect(await attempt.read()).toEqual(attempt.started);
  });

  test("a gap or a contradiction is a conflict", async () => {
    const { attempt, solution, wrong } = await startOnda(app.url);
    await attempt.play(0, solution.slice(0, 2));
    expect(errorOf(await attempt.send(3, [UNDO]), 409).code).toBe("log-gap");
    expect(errorOf(await attempt.send(2 ** 40, [UNDO]), 409).code).toBe("log-gap");
    expect(errorOf(await attempt.send(0, [wrong()]), 409).code).toBe("log-conflict");
    expect(errorOf(await attempt.send(0, [solution[0], UNDO, UNDO]), 409).code).toBe("log-conflict");
    expect(await logOf(attempt)).toEqual(solution.slice(0, 2));
  });

  test.each([
    ["cell-occupied", ({ solution }) => ({ ...solution[1], cell: solution[0].cell })],
    ["cell-out-of-range", ({ wrong, board }) => ({ ...wrong(), cell: board.size ** 2 })],
    ["cell-out-of-range", ({ wrong }) => ({ ...wrong(), cell: -1 })],
    ["stone-not-in-hand", ({ wrong }) => ({ ...wrong(), value: 9 })],
    ["cell-empty", ({ wrong }) => take(wrong())],
  ])(
    "an illegal move (%s) is named by its place in the batch, and none of the batch is kept",
    async (code, illegal) => {
      const player = await startOnda(app.url);
      const { attempt, solution } = player;
      await attempt.play(0, [UNDO, UNDO]);
      const error = errorOf(await attempt.send(1, [UNDO, solution[0], illegal(player), UNDO]), 422);
      expect(error).toMatchObject({ code, index: 2, message: expect.stringMatching(/cell|stone/) });
      expect(await logOf(attempt)).toEqual([UNDO, UNDO]);
      expect((await attempt.play(2, solution)).result.score).toBe(1000);
    },
  );

  test("a new hint must be last, and its refusal gives nothing away", async () => {
    const { attempt, solution } = await startOnda(app.url);
    const refusals = await Promise.all(solution.map((move) => attempt.send(0, [HINT, move])));
    expect(errorOf(refusals[0], 422)).toMatchObject({ code: "hint-not-last", index: 0 });
    expect(new Set(refusals.map(({ text }) => text)).size).toBe(1);
    expect(await logOf(attempt)).toEqual([]);
  });

  test("a stored hint may stand anywhere in a batch that is sent again", async () => {
    const { attempt } = await startOnda(app.url);
    const { events } = await attempt.play(0, [HINT]);
    expect((await attempt.play(0, [HINT, UNDO])).events).toEqual([...events, UNDO]);
  });

  test.each([
    ["solved", ({ solution }) => solution],
    ["gave-up", () => [GIVE_UP]],
  ])("once an attempt is %s, its log may be sent again but not added to", async (status, ending) => {
    const player = await startOnda(app.url);
    const [attempt, log] = [player.attempt, ending(player)];
    const tooLong = { code: "attempt-ended", index: log.length };
    expect(errorOf(await attempt.send(0, [...log, UNDO]), 422)).toMatchObject(tooLong);
    const ended = await attempt.play(0, log);
    expect(ended.status).toBe(status);
    app.clock.advance(MINUTE);
    expect(errorOf(await attempt.send(0, [...log, UNDO]), 422)).toMatchObject(tooLong);
    expect(errorOf(await attempt.send(log.length, [GIVE_UP]), 422)).toMatchObject({ code: "attempt-ended", index: 0 });
    expect(await attempt.play(0, log)).toEqual(ended);
  });

  test("unknown fields are dropped, and a client's score and duration are not believed", async () => {
    const { attempt, solution, regrets } = await startOnda(app.url);
    const log = [...regrets(1), ...solution];
    const claims = { score: 1000, durationMs: 1, mistakes: 0, note: "a\u0000b" };
    app.clock.advance(9000);
    const moves = log.map((move) => ({ ...move, ...claims }));
    const reply = await attempt.guest.post(`${attempt.path}/moves`, { from: 0, moves, ...claims, result: claims });
    expect(reply.body).toMatchObject({ result: { score: 940, durationMs: 9000, mistakes: 1 } });
    expect(reply.body.events).toEqual(log);
    expect(await logOf(attempt)).toEqual(log);
  });
});
