import { Attempt, SERVER_TIME_HEADER } from "@dawnboard/protocol";
import { expect, test } from "vitest";
import { bodyOf } from "../support/api-client.ts";
import { MINUTE, SECOND } from "../support/clock.ts";
import { onEachDatabase } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { GIVE_UP, HINT, place, RESTART, startOnda, UNDO } from "../support/onda-moves.ts";
import { serverForSuite } from "../support/suite-server.ts";

onEachDatabase("attempts", (database) => {
  const app = serverForSuite(database);
  const startAgain = ({ guest, started }) => guest.post(`/challenges/${started.challengeId}/attempts`);

  test("an attempt starts on the server's clock, with the board and an empty log", async () => {
    const { attempt, board } = await startOnda(app.url);
    const startedAt = new Date(app.clock.now()).toISOString();
    expect(attempt.started).toMatchObject({ game: "onda", startedAt, status: "playing", events: [], result: null });
    expect(board.targets).toHaveLength(board.size ** 2);
    expect(await attempt.read()).toEqual(attempt.started);
  });

  test("ten starts at once make one attempt", async () => {
    const guest = await newGuest(app.url);
    const { id } = await guest.todaysChallenge();
    const replies = await Promise.all(Array.from({ length: 10 }, () => guest.post(`/challenges/${id}/attempts`)));
    expect(replies.map(({ status }) => status).sort()).toEqual([...Array(9).fill(200), 201]);
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
  });

  test("a second tab after a hint finds the same log and start, and the penalty stays", async () => {
    const { attempt, solution } = await startOnda(app.url);
    const { events } = await attempt.play(0, [HINT]);
    app.clock.advance(5 * SECOND);
    expect(bodyOf(await startAgain(attempt), Attempt)).toEqual({ ...attempt.started, events });
    const { result } = await attempt.play(
      1,
      solution.filter(({ cell }) => cell !== events[0].cell),
    );
    expect(result).toEqual({ score: 850, durationMs: 5000, mistakes: 0, hints: 1, standing: "ranked" });
  });

  test.each([
    ["flawless at par", 0, 0, 1000],
    ["flawless, 999 ms over par", 0, 999, 1000],
    ["one regret, 1 s over par", 1, 1000, 939],
    ["two regrets, 60 s over par", 2, 60_000, 790],
    ["sixteen regrets", 16, 0, 50],
  ])("a solve that is %s is scored by the rules", async (_kind, mistakes, overParMs, score) => {
    const { attempt, solution, regrets, parMs } = await startOnda(app.url);
    app.clock.advance(parMs + overParMs);
    const result = { score, durationMs: parMs + overParMs, mistakes, hints: 0, standing: "ranked" };
    expect(await attempt.play(0, [...regrets(mistakes), ...solution])).toMatchObject({ status: "solved", result });
    app.clock.advance(MINUTE);
    expect(await attempt.read()).toMatchObject({ status: "solved", result });
  });

  test("undo and restart are free, and refund nothing", async () => {
    const { attempt, solution, wrong } = await startOnda(app.url);
    const { result } = await attempt.play(0, [UNDO, wrong(), UNDO, wrong(1), RESTART, RESTART, ...solution]);
    expect(result).toMatchObject({ mistakes: 2, score: 880 });
  });

  test("a hint takes back a misplaced stone, places a true one, says why, and cannot be undone", async () => {
    const { attempt, solution, wrong } = await startOnda(app.url);
    const hint = (await attempt.play(0, [wrong(), HINT])).events[1];
    expect(hint).toMatchObject({ type: "hint", takenBack: [wrong().cell], reason: expect.any(Object) });
    expect(solution).toContainEqual(place(hint));
    const { result } = await attempt.play(2, [UNDO, ...solution.filter(({ cell }) => cell !== hint.cell)]);
    expect(result).toMatchObject({ mistakes: 1, hints: 1, score: 790 });
  });

  test("hints alone solve a board, at 150 each", async () => {
    const { attempt, solution } = await startOnda(app.url);
    for (const from of solution.keys()) await attempt.play(from, [HINT]);
    const hints = solution.length;
    expect((await attempt.read()).result).toMatchObject({ mistakes: 0, hints, score: 1000 - 150 * hints });
  });

  test("a device's clock, changed mid-solve, changes no score", async () => {
    const { attempt, solution } = await startOnda(app.url);
    const deviceTimes = [3_600_000, -86_400_000, 0.5, 1e15, 0];
    app.clock.advance(7 * SECOND);
    const { result } = await attempt.play(
      0,
      solution.map((move, nth) => ({ ...move, t: deviceTimes[nth] })),
    );
    expect(result).toMatchObject({ durationMs: 7000, score: 1000 });
  });

  test("ten minutes with the phone locked count, and the reply carries the server's time", async () => {
    const { attempt, solution } = await startOnda(app.url);
    await attempt.play(0, solution.slice(0, 1));
    app.clock.advance(10 * MINUTE);
    const serverTime = (await attempt.guest.get(attempt.path)).headers.get(SERVER_TIME_HEADER);
    expect(Date.parse(serverTime) - Date.parse(attempt.started.startedAt)).toBe(10 * MINUTE);
    expect((await attempt.play(1, solution.slice(1))).result.durationMs).toBe(10 * MINUTE);
  });

  test("giving up ends the only attempt, with no result", async () => {
    const { attempt, wrong } = await startOnda(app.url);
    expect(await attempt.play(0, [wrong(), GIVE_UP])).toMatchObject({ status: "gave-up", result: null });
    expect(bodyOf(await startAgain(attempt), Attempt)).toMatchObject({ id: attempt.started.id, status: "gave-up" });
  });
});
