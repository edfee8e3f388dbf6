import { League, LeagueInvitation, LeaguesReply } from "@dawnboard/protocol";
import { expect, test } from "vitest";
import { bodyOf, errorOf } from "../support/api-client.ts";
import { DAY, HOUR } from "../support/clock.ts";
import { onEachDatabase } from "../support/database.ts";
import { newGuest } from "../support/guest.ts";
import { foundLeague, joinLeague, readLeague, readTable, solveOnda, solveSudoku } from "../support/leagues.ts";
import { GIVE_UP } from "../support/onda-moves.ts";
import { serverForSuite } from "../support/suite-server.ts";

const remove = (caller, league, member) =>
  caller.request("DELETE", `/leagues/${league.id}/members/${member.player.id}`);
const scoresOf = ({ entries }) => entries.map(({ rank, player, score }) => [rank, player.id, score]);
const ranked = (...lines) => lines.map(([guest, score], above) => [above + 1, guest.player.id, score]);

onEachDatabase("a league", (database) => {
  const app = serverForSuite(database);
  const guests = (count) => Promise.all(Array.from({ length: count }, () => newGuest(app.url)));
  const ownersRequests = ({ id }, member) => [
    ["PATCH", `/leagues/${id}`, { json: { name: "Taken over" } }],
    ["POST", `/leagues/${id}/invitation`],
    ["GET", `/leagues/${id}/table.csv`],
    ["DELETE", `/leagues/${id}/members/${member.player.id}`],
    ["DELETE", `/leagues/${id}`],
  ];

  test("is joined by its code however it is typed, and only once", async () => {
    const [owner, friend] = await guests(2);
    const { id, name, code, inviteUrl } = await foundLeague(owner);
    expect(inviteUrl).toBe(`${app.url}/join/${code}`);
    const invitation = async (caller) => bodyOf(await caller.get(`/invitations/${code}`), LeagueInvitation);
    expect(await invitation(app.visitor)).toEqual({
      name,
      ownerName: owner.player.name,
      memberCount: 1,
      leagueId: null,
    });

    const typed = `${code.slice(0, 4)}-${code.slice(4)}`.toLowerCase();
    await Promise.all([joinLeague(friend, typed), joinLeague(friend, code)]);
    expect((await readLeague(owner, id)).members.map(({ player }) => player)).toEqual([owner.player, friend.player]);
    expect((await invitation(friend)).leagueId).toBe(id);
    expect(bodyOf(await friend.get("/leagues"), LeaguesReply).leagues).toEqual([
      { id, name, owner: owner.player, memberCount: 2 },
    ]);
  });

  test("does not exist for an outsider, and obeys only its owner", async () => {
    const [owner, member, outsider] = await guests(3);
    const league = await foundLeague(owner, member);
    const before = await readLeague(owner, league.id);
    const reads = ["", "/table"].map((path) => ["GET", `/leagues/${league.id}${path}`]);
    for (const request of [...reads, ...ownersRequests(league, owner), ...ownersRequests({ id: "unknown" }, owner)]) {
      expect(errorOf(await outsider.request(...request), 404).message).toContain("You are in no league");
    }
    for (const request of ownersRequests(league, owner)) {
      expect(errorOf(await member.request(...request), 403).code).toBe("not-owner");
    }
    expect(await readLeague(owner, league.id)).toEqual(before);
  });

  test("is renamed, cleared of a member, given a new code and deleted by its owner", async () => {
    const [owner, member] = await guests(2);
    const league = await foundLeague(owner, member);
    const path = `/leagues/${league.id}`;
    expect(bodyOf(await owner.request("PATCH", path, { json: { name: " Aube 🌅 " } }), League).name).toBe("Aube 🌅");

    await solveOnda(member, app.clock);
    expect((await remove(owner, league, member)).status).toBe(204);
    expect(errorOf(await remove(owner, league, member), 404).message).toContain("no member");
    errorOf(await member.get(path), 404);
    expect((await readTable(owner, league.id)).entries).toEqual([]);

    const { code } = bodyOf(await owner.post(`${path}/invitation`), League);
    expect(errorOf(await member.post(`/invitations/${league.code}/accept`), 404).message).toContain("renewed");
    await joinLeague(member, code);
    expect((await owner.request("DELETE", path)).status).toBe(204);
    expect((await member.get("/leagues")).body).toEqual({ leagues: [] });
  });

  test("refuses a bad name or table, and names the field", async () => {
    const [owner] = await guests(1);
    for (const name of ["", " \u200b ", "a\u0000b", "x".repeat(41), 7]) {
      expect(errorOf(await owner.post("/leagues", { name }), 400).message).toContain("name");
    }
    const { id } = await foundLeague(owner);
    for (const search of ["period=year", "game=chess", "date=2030-02-30", "date=0000-01-01"]) {
      expect(errorOf(await owner.get(`/leagues/${id}/table?${search}`), 400).message).toContain(search.split("=")[0]);
    }
    errorOf(await owner.get("/invitations/%00"), 404);
  });

  test("passes to its longest-standing member, and goes with its last ones", async () => {
    const [founder, second, third, fourth] = await guests(4);
    const league = await foundLeague(founder, second, third, fourth);
    await remove(founder, league, founder);
    expect((await joinLeague(founder, league.code)).ownerId).toBe(second.player.id);
    await second.request("DELETE", "/me");
    expect((await readLeague(founder, league.id)).ownerId).toBe(third.player.id);

    const last = await Promise.all([
      third.request("DELETE", "/me"),
      fourth.request("DELETE", "/me"),
      remove(founder, league, founder),
    ]);
    expect(last.map(({ status }) => status)).toEqual([204, 204, 204]);
    errorOf(await app.visitor.get(`/invitations/${league.code}`), 404);
  });

  test("is one of at most 20 for a player, even when they are made at once", async () => {
    const [keen, other] = await guests(2);
    const replies = await Promise.all(Array.from({ length: 23 }, () => keen.post("/leagues", { name: "Another" })));
    expect(replies.map(({ status }) => status).sort()).toEqual([...Array(20).fill(201), 409, 409, 409]);
    const { code } = await foundLeague(other);
    expect(errorOf(await keen.post(`/invitations/${code}/accept`), 409).code).toBe("too-many-leagues");
  });

  test("orders its members as the public board does, ties included", async () => {
    const [slow, early, late, quick, sloppy, outsider] = await guests(6);
    const { id } = await foundLeague(slow, sloppy, late, early, quick);
    await solveOnda(outsider, app.clock, { ms: 5000 });
    await solveOnda(sloppy, app.clock, { ms: 5000, mistakes: 1 });
    await solveOnda(slow, app.clock, { ms: 12_000 });
    await solveOnda(early, app.clock);
    await solveOnda(late, app.clock);
    await solveOnda(quick, app.clock, { ms: 9000 });
    const expected = ranked([quick, 1000], [early, 1000], [late, 1000], [slow, 1000], [sloppy, 940]);
    for (const search of ["", "game=onda", "period=week"]) {
      expect(scoresOf(await readTable(slow, id, search))).toEqual(expected);
    }
    const { entries } = await slow.leaderboard((await slow.todaysChallenge()).id);
    expect(entries.slice(1).map(({ player }) => player.id)).toEqual(expected.map(([, playerId]) => playerId));
  });

  test("sums days, weeks and months, for each game and both", async () => {
    // The Wednesday whose week runs from one month into the next.
    app.clock.set("2029-10-31T12:00:00Z");
    const [one, two] = await guests(2);
    const { id } = await foundLeague(one, two);
    await solveOnda(one, app.clock);
    await solveOnda(two, app.clock, { mistakes: 1 });
    await solveSudoku(two, app.clock);
    app.clock.advance(DAY);
    await solveOnda(one, app.clock, { mistakes: 2 });
    for (const [search, from, to, lines] of [
      ["", "11-01", "11-01", ranked([one, 880])],
      ["date=2029-10-31", "10-31", "10-31", ranked([two, 1940], [one, 1000])],
      ["date=2029-10-31&game=onda", "10-31", "10-31", ranked([one, 1000], [two, 940])],
      ["date=2029-10-01", "10-01", "10-01", []],
      ["period=week", "10-29", "11-04", ranked([two, 1940], [one, 1880])],
      ["period=week&game=arrow-sudoku", "10-29", "11-04", ranked([two, 1000])],
      ["period=month", "11-01", "11-30", ranked([one, 880])],
      ["period=month&date=2029-10-05", "10-01", "10-31", ranked([two, 1940], [one, 1000])],
    ]) {
      const table = await readTable(one, id, search);
      expect([table.from, table.to, scoresOf(table)], search).toEqual([`2029-${from}`, `2029-${to}`, lines]);
    }
  });

  test("says who has yet to play, and offers recordings only once the day is final", async () => {
    const [solver, quitter, starter] = await guests(3);
    const { id, today } = await foundLeague(solver, quitter, starter);
    const challenge = await solver.todaysChallenge();
    await solveOnda(solver, app.clock);
    await (await quitter.start()).play(0, [GIVE_UP]);
    await starter.start();
    const toPlay = async () => (await readLeague(solver, id)).members.map((member) => member.toPlay.length);
    expect(await toPlay()).toEqual([1, 1, 2]);

    const recordings = async () =>
      (await readTable(starter, id, `date=${today}`)).entries.map((each) => each.recordings);
    app.clock.set(Date.parse(challenge.closesAt) + HOUR - 1);
    expect(await toPlay()).toEqual([2, 2, 2]);
    expect(await recordings()).toEqual([[]]);
    app.clock.advance(1);
    expect(await recordings()).toEqual([[{ challengeId: challenge.id, game: "onda" }]]);
  });

  test("exports a table in which a name like a formula stays text", async () => {
    const owner = await newGuest(app.url, "=SUM(A1,B2)");
    const { id, today } = await foundLeague(owner);
    await solveOnda(owner, app.clock, { ms: 10_500, mistakes: 1 });
    const { text, headers } = await owner.get(`/leagues/${id}/table.csv?game=onda`);
    expect(text.split("\r\n").slice(1)).toEqual([`1,"'=SUM(A1,B2)",940,1,10.5,1,0`, ""]);
    expect(headers.get("content-disposition")).toContain(`Early-risers-onda-day-${today}.csv`);
  });
});
