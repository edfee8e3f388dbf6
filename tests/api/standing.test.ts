import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../support/clock.ts";
import { onEachDatabase } from "../support/database.ts";
import { movesFor, startOnda } from "../support/onda-moves.ts";
import { serverForSuite } from "../support/suite-server.ts";

onEachDatabase("a result's standing", (database) => {
  const app = serverForSuite(database, { MIN_MS_PER_MOVE: undefined });

  /** Finishes, and checks that the leaderboard shows the result only if it is ranked. */
  async function standingOf({ attempt, solution }) {
    const { result } = await attempt.play(0, solution);
    expect((await attempt.read()).result).toEqual(result);
    app.clock.advance(SECOND);
    const { total, entries, me } = await attempt.guest.leaderboard(attempt.started.challengeId);
    const shown = result.standing === "ranked" ? [expect.objectContaining({ player: attempt.guest.player })] : [];
    expect({ total, entries, me }).toEqual({ total: shown.length, entries: shown, me: shown[0] ?? null });
    return result.standing;
  }

  test.each([
    ["held", -1],
    ["ranked", 0],
  ])("is %s at %i ms from 300 ms a stone", async (standing, offset) => {
    const player = await startOnda(app.url);
    app.clock.advance(300 * player.board.stones.length + offset);
    expect(await standingOf(player)).toBe(standing);
  });

  test.each([
    ["ranked", "from just before midnight to just inside the grace hour", -1, HOUR - 1],
    ["unranked", "from just before midnight to the end of the grace hour", -1, HOUR],
    ["unranked", "from midnight itself", 0, MINUTE],
    ["unranked", "on a later day, however fast", 3 * DAY, 3 * DAY],
  ])("is %s %s", async (standing, _when, startOffset, finishOffset) => {
    const { id, closesAt } = await app.visitor.todaysChallenge();
    app.clock.set(Date.parse(closesAt) + startOffset);
    const player = await startOnda(app.url, id);
    app.clock.set(Date.parse(closesAt) + finishOffset);
    expect(await standingOf(player)).toBe(standing);
  });

  test("from 23:58 to 00:03 counts for the first day, and the new board is still playable", async () => {
    app.clock.advance(12 * HOUR - 2 * MINUTE);
    const player = await startOnda(app.url);
    app.clock.advance(5 * MINUTE);
    const today = await app.visitor.todaysChallenge();
    expect(today.id).not.toBe(player.attempt.started.challengeId);
    expect(await standingOf(player)).toBe("ranked");
    expect((await app.visitor.leaderboard(today.id)).total).toBe(0);

    const attempt = await player.attempt.guest.start(today.id);
    app.clock.advance(MINUTE);
    expect(await standingOf({ attempt, ...movesFor(attempt.started.board) })).toBe("ranked");
  });

  test("a log that is uploaded a month late is still accepted and scored", async () => {
    const { attempt, solution } = await startOnda(app.url);
    app.clock.advance(30 * DAY);
    const { result } = await attempt.play(0, solution);
    expect(result).toEqual({ score: 50, durationMs: 30 * DAY, mistakes: 0, hints: 0, standing: "unranked" });
  });
});
