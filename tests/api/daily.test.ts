import { GAMES } from "@dawnboard/engine/games";
import { Challenge } from "@dawnboard/protocol";
import { expect, test } from "vitest";
import { bodyOf, errorOf } from "../support/api-client.ts";
import { DAY, HOUR } from "../support/clock.ts";
import { onEachDatabase } from "../support/database.ts";
import { GIVE_UP, startOnda } from "../support/onda-moves.ts";
import { serverForSuite } from "../support/suite-server.ts";

const BOARD_SIZES = { easy: [5], medium: [6, 7], hard: [8], expert: [9] };

onEachDatabase("the daily challenge", (database) => {
  const app = serverForSuite(database);
  const iso = (ms) => new Date(ms).toISOString();
  const reread = async ({ id }) => bodyOf(await app.visitor.get(`/challenges/${id}`), Challenge);

  test("runs from midnight to midnight, and is final an hour later", async () => {
    const midnight = app.clock.now() - 12 * HOUR;
    const date = iso(midnight).slice(0, 10);
    expect(await app.visitor.daily()).toMatchObject({ date, resetsAt: iso(midnight + DAY) });
    const challenge = await app.visitor.todaysChallenge();
    expect(challenge).toMatchObject({
      kind: "daily",
      date,
      opensAt: iso(midnight),
      closesAt: iso(midnight + DAY),
      finalAt: iso(midnight + DAY + HOUR),
    });
    expect(await reread(challenge)).toEqual(challenge);
  });

  test("climbs from easy on Monday to expert on Sunday", async () => {
    app.clock.advance(5 * DAY);
    expect(new Date(app.clock.now()).getUTCDay()).toBe(1);
    for (const difficulty of ["easy", "medium", "medium", "hard", "hard", "hard", "expert"]) {
      expect((await app.visitor.todaysChallenge()).difficulty).toBe(difficulty);
      expect(BOARD_SIZES[difficulty]).toContain((await startOnda(app.url)).board.size);
      app.clock.advance(DAY);
    }
  });

  test("turns on the stroke of midnight", async () => {
    const today = await app.visitor.daily();
    app.clock.set(Date.parse(today.resetsAt) - 1);
    expect(await app.visitor.daily()).toEqual(today);
    app.clock.advance(1);
    const tomorrow = await app.visitor.daily();
    expect(tomorrow.date).toBe(today.resetsAt.slice(0, 10));
    expect(tomorrow.challenges[0].id).not.toBe(today.challenges[0].id);
  });

  test("is one board for everyone, even for twenty who arrive together, and another the next week", async () => {
    const players = await Promise.all(Array.from({ length: 20 }, () => startOnda(app.url)));
    expect(new Set(players.map(({ attempt }) => attempt.started.challengeId)).size).toBe(1);
    expect(new Set(players.map(({ board }) => JSON.stringify(board))).size).toBe(1);
    app.clock.advance(7 * DAY);
    expect((await startOnda(app.url)).board).not.toEqual(players[0].board);
  });

  test("keeps its level and solution secret until it is final, even from those who have finished", async () => {
    const challenge = await app.visitor.todaysChallenge();
    const [solver, quitter] = [await startOnda(app.url), await startOnda(app.url)];
    const replies = [await solver.attempt.send(0, solver.solution), await quitter.attempt.send(0, [GIVE_UP])];
    app.clock.set(Date.parse(challenge.finalAt) - 1);
    for (const path of ["/daily", `/challenges/${challenge.id}`, `/challenges/${challenge.id}/leaderboard`]) {
      replies.push(await solver.attempt.guest.get(path));
      expect(replies.at(-1).text).not.toMatch(/"(board|targets)"/);
    }
    for (const { attempt } of [solver, quitter]) replies.push(await attempt.guest.get(attempt.path));
    expect(replies.map(({ status }) => status)).toEqual(Array(7).fill(200));
    const seen = replies.map(({ text, headers }) => text + JSON.stringify([...headers])).join();
    expect(seen).not.toMatch(/"(level|seed|solution)"/);

    app.clock.advance(1);
    const { level } = await reread(challenge);
    expect(seen).not.toContain(String(level));
    expect(level).toBeGreaterThan(100);
    expect(level % 4).toBe(1);
    expect(GAMES.onda.generate(level).board).toEqual(solver.board);
    const stones = solver.solution.map(({ cell, value }) => ({ cell, value }));
    expect((await quitter.attempt.read()).solution).toEqual(expect.arrayContaining(stones));
  });

  test("answers 404 on every route until it opens, as an unknown one does", async () => {
    const { attempt } = await startOnda(app.url);
    app.clock.advance(DAY);
    const tomorrow = await app.visitor.todaysChallenge();
    app.clock.set(Date.parse(tomorrow.opensAt) - 1);
    for (const id of [tomorrow.id, "no-such-challenge"]) {
      const replies = [
        await attempt.guest.get(`/challenges/${id}`),
        await attempt.guest.get(`/challenges/${id}/leaderboard`),
        await attempt.guest.post(`/challenges/${id}/attempts`),
      ];
      expect(replies.map((reply) => errorOf(reply, 404).code)).toEqual(Array(3).fill("not-found"));
    }
  });
});
