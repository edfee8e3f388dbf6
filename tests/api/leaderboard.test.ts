import { PLAYER_HEADER } from "@dawnboard/protocol";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { LEAST_READS } from "../../apps/server/src/leaderboards/busy-boards.ts";
import { TOKEN_COOKIE } from "../../apps/server/src/platform/http/credentials.ts";
import { SECOND } from "../support/clock.ts";
import { onEachDatabase } from "../support/database.ts";
import { GIVE_UP, HINT, startOnda } from "../support/onda-moves.ts";
import { serverForSuite } from "../support/suite-server.ts";

onEachDatabase("the leaderboard", (database) => {
  const app = serverForSuite(database);
  const ids = (entries) => entries.map(({ player }) => player.id);
  const ranks = ({ entries }) => entries.map(({ rank }) => rank);

  async function solve({ seconds, mistakes = 0, hints = 0 }) {
    const { attempt, solution, regrets } = await startOnda(app.url);
    const hinted = [];
    while (hinted.length < hints) hinted.push((await attempt.play(hinted.length, [HINT])).events[0].cell);
    app.clock.advance(seconds * SECOND);
    await attempt.play(hints, [...regrets(mistakes), ...solution.filter(({ cell }) => !hinted.includes(cell))]);
    return attempt.guest;
  }

  /** They all tie on score, hints, duration and finishing time. */
  async function solveTogether(count, seconds) {
    const players = await Promise.all(Array.from({ length: count }, () => startOnda(app.url)));
    app.clock.advance(seconds * SECOND);
    await Promise.all(players.map(({ attempt, solution }) => attempt.play(0, solution)));
    return players.map(({ attempt }) => attempt.guest);
  }

  /** After the second by which a leaderboard may lag. */
  async function read(caller, query = {}) {
    app.clock.advance(SECOND);
    return caller.leaderboard((await caller.todaysChallenge()).id, query);
  }

  test("holds nobody who is still playing or gave up", async () => {
    const [playing, quitter] = [await startOnda(app.url), await startOnda(app.url)];
    await quitter.attempt.play(0, [GIVE_UP]);
    for (const caller of [app.visitor, playing.attempt.guest, quitter.attempt.guest]) {
      expect(await read(caller)).toEqual({ total: 0, entries: [], nextCursor: null, previousCursor: null, me: null });
    }
  });

  test("goes by score, then fewer hints, then duration, then who finished first", async () => {
    const hinted = await solve({ seconds: 1, hints: 2 });
    const clumsy = await solve({ seconds: 9, mistakes: 5 });
    const slipped = await solve({ seconds: 1, mistakes: 1 });
    const slow = await solve({ seconds: 20 });
    const early = await solve({ seconds: 10 });
    const late = await solve({ seconds: 10 });
    expect((await read(app.visitor)).entries).toEqual([
      { rank: 1, player: early.player, score: 1000, durationMs: 10_000, mistakes: 0, hints: 0 },
      { rank: 2, player: late.player, score: 1000, durationMs: 10_000, mistakes: 0, hints: 0 },
      { rank: 3, player: slow.player, score: 1000, durationMs: 20_000, mistakes: 0, hints: 0 },
      { rank: 4, player: slipped.player, score: 940, durationMs: 1000, mistakes: 1, hints: 0 },
      { rank: 5, player: clumsy.player, score: 700, durationMs: 9000, mistakes: 5, hints: 0 },
      { rank: 6, player: hinted.player, score: 700, durationMs: 1000, mistakes: 0, hints: 2 },
    ]);
    for (const [above, guest] of [early, late, slow, slipped, clumsy, hinted].entries()) {
      expect((await read(guest, { limit: 1 })).me).toMatchObject({ rank: above + 1, player: guest.player });
    }
  });

  test("shows 50 unless asked, and gives 52 who tie in everything 52 ranks", async () => {
    const guests = await solveTogether(52, 5);
    const all = await read(app.visitor, { limit: 100 });
    expect(all).toMatchObject({ total: 52, nextCursor: null, me: null });
    expect(ranks(all)).toEqual(guests.map((_, nth) => nth + 1));
    expect(await read(app.visitor)).toMatchObject({ total: 52, entries: all.entries.slice(0, 50) });
    expect((await read(app.visitor, { limit: 52 })).nextCursor).toBeNull();
    for (const guest of guests.slice(0, 8)) {
      expect((await read(guest, { limit: 1 })).me).toEqual(
        all.entries.find(({ player }) => player.id === guest.player.id),
      );
    }
  });

  test("has `me` current at once, though the page was read a moment before", async () => {
    const { attempt, solution } = await startOnda(app.url);
    expect((await read(attempt.guest)).me).toBeNull();
    await attempt.play(0, solution);
    expect((await attempt.guest.leaderboard(attempt.started.challengeId)).me).toMatchObject({ rank: 1, score: 1000 });
  });

  test("is paged through equal scores with no row repeated or missed, while better ones arrive", async () => {
    const guests = await solveTogether(11, 10);
    let page = await read(app.visitor, { limit: 3 });
    const seen = [...page.entries];
    for (let turn = 0; turn < 3; turn++) {
      await solve({ seconds: 1 });
      page = await read(app.visitor, { limit: 3, cursor: page.nextCursor });
      seen.push(...page.entries);
    }
    expect(ids(seen).sort()).toEqual(ids(guests).sort());
    expect(page).toMatchObject({ total: 14, nextCursor: null });
    expect(ranks(page)).toEqual([13, 14]);
  });

  test("centres a page on the caller, as far as its ends allow", async () => {
    const guests = [];
    for (let seconds = 1; seconds <= 9; seconds++) guests.push(await solve({ seconds }));
    const around = (guest) => read(guest, { around: "me", limit: 5 });
    const middle = await around(guests[4]);
    expect(ranks(middle)).toEqual([3, 4, 5, 6, 7]);
    expect(ids(middle.entries)).toEqual(ids(guests.slice(2, 7)));
    expect(ranks(await read(guests[4], { cursor: middle.nextCursor }))).toEqual([8, 9]);
    const above = await read(guests[4], { cursor: middle.previousCursor, limit: 5 });
    expect([ranks(above), above.previousCursor]).toEqual([[1, 2], null]);
    expect(ranks(await read(guests[4], { cursor: above.nextCursor, limit: 2 }))).toEqual([3, 4]);
    const justAbove = await read(app.visitor, { cursor: (await around(guests[8])).previousCursor, limit: 2 });
    expect(ranks(justAbove)).toEqual([5, 6]);
    expect(ranks(await read(app.visitor, { cursor: justAbove.previousCursor, limit: 2 }))).toEqual([3, 4]);
    expect(ranks(await around(guests[0]))).toEqual([1, 2, 3, 4, 5]);
    expect(ranks(await around(guests[8])).slice(-3)).toEqual([7, 8, 9]);
    expect(ranks(await read(guests[4], { around: "me", limit: 1 }))).toEqual([5]);
    expect(ranks(await around((await startOnda(app.url)).attempt.guest))).toEqual([1, 2, 3, 4, 5]);
  });

  test("follows a new name, and closes up when the leader deletes their account", async () => {
    const [leader, second] = [await solve({ seconds: 1 }), await solve({ seconds: 2 })];
    expect((await read(second)).me.rank).toBe(2);
    await second.request("PATCH", "/me", { json: { name: "Heir" } });
    await leader.request("DELETE", "/me");
    const heir = { rank: 1, player: { id: second.player.id, name: "Heir" } };
    expect(await read(second)).toMatchObject({ total: 1, entries: [heir], me: heir });
  });

  test("readers who come together each get their own line, or their own refusal", async () => {
    const [one, other] = await solveTogether(2, 10);
    const address = `${app.url}/api/v1/challenges/${(await one.todaysChallenge()).id}/leaderboard`;
    const as = ({ token }) => ({ authorization: `Bearer ${token}` });
    const asked = [
      as(one),
      as(other),
      as(one),
      { cookie: `${TOKEN_COOKIE}=stale` },
      as({ token: "wrong" }),
      { ...as(one), [PLAYER_HEADER]: other.player.id },
    ];
    const replies = await Promise.all(asked.map(async (headers) => (await fetch(address, { headers })).json()));
    expect(replies.map(({ me, error }) => error?.code ?? me?.player.id ?? me)).toEqual([
      ...[one, other, one].map(({ player }) => player.id),
      null,
      "unauthenticated",
      "player-changed",
    ]);
  });

  describe("while many read it", () => {
    /** Reads until the board is copied. The copy then lasts until the test moves the server's clock. */
    async function crowd(reader) {
      const realTime = vi.spyOn(Date, "now").mockReturnValue(Date.now());
      onTestFinished(() => realTime.mockRestore());
      const { id } = await reader.todaysChallenge();
      app.clock.advance(SECOND);
      for (let nth = 0; nth <= LEAST_READS + 1; nth++) await reader.leaderboard(id);
      return id;
    }

    test("gives every page as it does when quiet", async () => {
      const guests = await solveTogether(7, 10);
      const queries = [{}, { limit: 2 }, ...[1, 2, 3, 4, 9].map((limit) => ({ limit, around: "me" }))];
      queries.push({ limit: 2, cursor: (await read(guests[0], { limit: 3 })).nextCursor });
      const asked = guests.flatMap((guest) => queries.map((query) => ({ guest, query })));
      const quiet = [];
      for (const { guest, query } of asked) quiet.push(await read(guest, query));
      const id = await crowd(guests[0]);
      expect(await Promise.all(asked.map(({ guest, query }) => guest.leaderboard(id, query)))).toEqual(quiet);
    });

    test("shows a new result to its player at once, and to the others within half a second", async () => {
      const { attempt, solution } = await startOnda(app.url);
      const early = await solve({ seconds: 1, mistakes: 1 });
      const id = await crowd(early);
      expect((await attempt.guest.leaderboard(id)).me).toBeNull();
      await attempt.play(0, solution);
      for (const query of [{}, { around: "me" }]) {
        expect(await attempt.guest.leaderboard(id, query)).toMatchObject({ total: 2, me: { rank: 1 } });
      }
      expect(await early.leaderboard(id)).toMatchObject({ total: 1, me: { rank: 1 } });
      app.clock.advance(SECOND / 2);
      expect(await early.leaderboard(id)).toMatchObject({ total: 2, me: { rank: 2 } });
    });

    test("follows a new name at once, and refuses another's window and a deleted player", async () => {
      const [one, other] = await solveTogether(2, 10);
      const id = await crowd(one);
      const path = `/challenges/${id}/leaderboard`;
      const mistaken = await one.request("GET", path, { headers: { [PLAYER_HEADER]: other.player.id } });
      expect(mistaken.body.error.code).toBe("player-changed");
      await one.request("PATCH", "/me", { json: { name: "Renamed" } });
      expect((await one.leaderboard(id)).me.player.name).toBe("Renamed");
      await crowd(one);
      await one.request("DELETE", "/me");
      expect((await one.request("GET", path)).status).toBe(401);
    });
  });
});
