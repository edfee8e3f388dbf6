import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { ApiClient, errorOf } from "../../support/api-client.ts";
import { quickestDatabase } from "../../support/database.ts";
import { newGuest } from "../../support/guest.ts";
import { GIVE_UP, HINT } from "../../support/onda-moves.ts";
import { openSocket, refusedUpgrade } from "../../support/race-socket.ts";
import { column, createRoom, enter, newRace, openLobby, startRace } from "../../support/races.ts";
import { serverForSuite } from "../../support/suite-server.ts";

describe("bad input to a race", () => {
  const server = serverForSuite(quickestDatabase());

  test("is named, and disturbs neither its socket nor the others", async () => {
    const duel = await openLobby(server.url);
    const { socket } = duel.bob;
    const cases = [
      ["{nonsense", /JSON/],
      ["", /JSON|message/],
      ["null", /message|object/],
      ["[".repeat(5000) + "]".repeat(5000), /nest/],
      [Buffer.from('{"type":"join"}'), /binary/],
      ['{"type":"dance"}', /type/],
      ['{"type":"ready","ready":"yes"}', /ready/],
      ['{"type":"settings","timeLimitMinutes":181}', /timeLimitMinutes/],
      ['{"type":"moves","from":-1,"moves":[]}', /from/],
      ['{"type":"moves","from":0,"moves":[{"type":"undo"}]}', /not started/],
    ] as const;
    for (const [frame, cause] of cases) {
      socket.ws.send(frame);
      expect((await socket.next("error")).error.message).toMatch(cause);
    }
    const { solution } = await startRace(server, duel);
    expect((await socket.play(0, solution)).status).toBe("solved");
    expect(duel.ann.socket.frames.filter(({ type }) => type === "error")).toEqual([]);
  });

  test("in a batch of moves stores none of it, and a hint is refused over HTTP too", async () => {
    const { code, ann, solution } = await newRace(server);
    const refusal = (from, moves) => ann.socket.refused({ type: "moves", from, moves });
    expect(await refusal(0, [solution[0], HINT])).toMatchObject({ code: "no-hints", index: 1 });
    expect(await refusal(0, [solution[0], solution[0]])).toMatchObject({ index: 1 });
    expect((await refusal(1, solution)).code).toBe("log-gap");
    expect((await ann.socket.refused({ type: "start" })).code).toBe("race-started");

    const { attempt } = await (await enter(ann.guest, code)).socket.next("attempt");
    expect(attempt.events).toEqual([]);
    const overHttp = await ann.guest.post(`/attempts/${attempt.id}/moves`, { from: 0, moves: [HINT] });
    expect(errorOf(overHttp, 422).code).toBe("no-hints");
  });

  test("from a spectator gets no seat, move or board", async () => {
    const { code, ann } = await newRace(server);
    const { challengeId } = (await (await enter(ann.guest, code)).socket.next("attempt")).attempt;
    const outsider = await newGuest(server.url);
    for (const caller of [outsider, server.visitor]) {
      const socket = await openSocket(caller, code);
      expect((await socket.refused({ type: "moves", from: 0, moves: [GIVE_UP] })).code).toBe("not-seated");
      expect((await socket.refused({ type: "join" })).code).toBe(caller.token ? "race-started" : "unauthenticated");
    }
    errorOf(await outsider.post(`/challenges/${challengeId}/attempts`), 404);
    for (const path of ["", "/leaderboard", "/attempts/mine"]) {
      errorOf(await outsider.get(`/challenges/${challengeId}${path}`), 404);
    }
  });

  test("from a player who has been deleted is refused, and the race ends without them", async () => {
    const { code, ann, bob, solution } = await newRace(server);
    const elsewhere = await enter(bob.guest, await createRoom(ann.guest));
    await bob.guest.request("DELETE", "/me");
    expect((await elsewhere.socket.refused({ type: "join" })).code).toBe("unauthenticated");
    expect((await bob.socket.refused({ type: "moves", from: 0, moves: solution })).code).toBe("unauthenticated");
    await ann.socket.play(0, solution);
    const room = await ann.socket.finished();
    expect([room.code, column(room, "place", ann, bob)]).toEqual([code, [1, undefined]]);
  });

  test("is refused before the upgrade: an unknown room, a wrong token, a cookie from another origin", async () => {
    const host = await newGuest(server.url);
    const code = await createRoom(host);
    const headers = { cookie: `dawnboard_token=${host.token}` };
    expect((await refusedUpgrade(host, "AAAAAA")).status).toBe(404);
    expect((await refusedUpgrade(new ApiClient(server.url, "wrong"), code)).status).toBe(401);
    const foreign = await refusedUpgrade(server.visitor, code, { headers, origin: "https://elsewhere.example" });
    expect(foreign).toMatchObject({ status: 403, code: "foreign-origin" });

    const own = await openSocket(server.visitor, code, { headers, origin: server.url });
    own.send({ type: "join" });
    expect((await own.room(({ players }) => players.length)).players).toMatchObject([host.player]);
  });

  test("over HTTP names the field", async () => {
    const guest = await newGuest(server.url);
    for (const wrong of [{ game: "chess" }, { difficulty: "mild" }, { timeLimitMinutes: 0 }]) {
      const reply = await guest.post("/races", { game: "onda", difficulty: "easy", ...wrong });
      expect(errorOf(reply, 400).message).toContain(Object.keys(wrong)[0]);
    }
    expect(errorOf(await guest.get("/me/races?before=soon"), 400).message).toContain("before");
    for (const year of ["0000", "9999"]) {
      expect((await guest.get(`/me/races?before=${year}-12-31T23:59:59Z`)).body).toEqual({
        races: [],
        nextBefore: null,
      });
    }
  });

  test("does not include an offer of HTTP/2, which is served as plain HTTP", async () => {
    const headers = { connection: "upgrade", upgrade: "h2c" };
    const call = request(`${server.url}/api/v1/players`, { method: "POST", headers, agent: false });
    const [response] = await once(call.end('{"name":"Offers h2c"}'), "response");
    expect(await json(response)).toMatchObject({ player: { name: "Offers h2c" } });
    call.destroy();
  });
});
