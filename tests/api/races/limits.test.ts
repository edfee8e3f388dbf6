import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { CLOSE_CODES, MAX_BODY_BYTES } from "@dawnboard/protocol";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../support/api-client.ts";
import { quickestDatabase } from "../../support/database.ts";
import { newGuest } from "../../support/guest.ts";
import { openSocket, refusedUpgrade } from "../../support/race-socket.ts";
import { column, createRoom, enter, newRace, openLobby, readRoom } from "../../support/races.ts";
import { serverForSuite, serverForTest } from "../../support/suite-server.ts";

const times = <Made>(length: number, make: () => Promise<Made>) => Promise.all(Array.from({ length }, make));
const SETTINGS = { game: "onda", difficulty: "easy" };

describe("the limits of races", () => {
  const server = serverForSuite(quickestDatabase());

  test("fifty of those who join at once get a seat", async () => {
    const code = await createRoom(await newGuest(server.url));
    const racers = await times(52, async () => enter(await newGuest(server.url), code));
    for (const { socket } of racers) socket.send({ type: "join" });
    await Promise.all(racers.map(({ socket }) => socket.settled()));
    const errors = racers.flatMap(({ socket }) => socket.frames.filter(({ type }) => type === "error"));
    expect(errors).toMatchObject(Array(2).fill({ about: "join", error: { code: "room-full" } }));
    expect((await readRoom(server.visitor, code)).players).toHaveLength(50);
  });

  test("two hundred may watch, and they keep no player out", async () => {
    const { code, ann } = await openLobby(server.url);
    await times(200, async () => (await openSocket(server.visitor, code)).room());
    const extra = await openSocket(server.visitor, code);
    expect((await extra.next("error")).error.message).toContain("200 spectators");
    expect(await extra.closed).toBe(CLOSE_CODES.tooManySpectators);
    for (const guest of [ann.guest, await newGuest(server.url)]) await (await openSocket(guest, code)).room();
  });

  test("a player hosts twenty open rooms, even if they ask for more at once", async () => {
    const host = await newGuest(server.url);
    const refused = (await times(28, () => host.post("/races", SETTINGS))).filter(({ status }) => status !== 201);
    expect(refused.map(({ body }) => body)).toMatchObject(Array(8).fill({ error: { code: "too-many-rooms" } }));
  });

  test("a player's ninth socket closes their oldest", async () => {
    const { code, ann, bob } = await openLobby(server.url);
    await times(7, () => openSocket(ann.guest, code));
    await ann.socket.settled();
    await openSocket(ann.guest, code);
    expect(await ann.socket.closed).toBe(CLOSE_CODES.replaced);
    expect(column(await readRoom(bob.guest, code), "connected", ann)).toEqual([true]);
  });

  test("a message over 512 KiB is told so, and closes its socket", async () => {
    const { ann, bob } = await openLobby(server.url);
    bob.socket.ws.send('{"type":"ping"}'.padEnd(MAX_BODY_BYTES));
    await bob.socket.next("pong");
    bob.socket.ws.send('{"type":"ping"}'.padEnd(MAX_BODY_BYTES + 1));
    expect((await bob.socket.next("error")).error.message).toContain("512 KiB");
    expect(await bob.socket.closed).toBe(CLOSE_CODES.tooLarge);
    await ann.socket.settled();
  });

  test("an idle socket is pinged and kept, and one that does not answer is dropped", async () => {
    const { code, ann, bob } = await openLobby(server.url);
    const dead = await openSocket(server.visitor, code, { autoPong: false });
    // Five minutes' worth.
    for (let pulse = 0; pulse < 15; pulse++) {
      await Promise.all([once(ann.socket.ws, "ping"), once(bob.socket.ws, "ping"), server.jobs.checkPulses()]);
      await Promise.all([ann.socket.settled(), bob.socket.settled()]);
    }
    expect(await dead.closed).toBe(1006);
    expect(column(await readRoom(ann.guest, code), "connected", ann, bob)).toEqual([true, true]);
  });

  test.each(["acks", "pongs"])("a client that stops reading its %s is dropped", async (replies) => {
    const { ann, bob, regrets, solution } = await newRace(server);
    const moves = regrets(2000);
    await bob.socket.play(0, moves);
    const { ws } = bob.socket;
    const again = JSON.stringify({ type: "moves", from: 0, moves });
    const askForMore = (sent) => {
      if (replies === "acks") return ws.send(again, sent);
      for (let nth = 0; nth < 1000; nth++) ws.ping(Buffer.alloc(125), true, nth === 999 ? sent : undefined);
    };
    ws.pause();
    // Each round is about 125 kB, and the kernel's buffers take several megabytes before the server holds any.
    let failure: unknown;
    for (let round = 0; round < 400 && !failure; round++) {
      failure = await new Promise(askForMore);
      await setImmediate();
    }
    expect(failure).toBeInstanceOf(Error);
    await ann.socket.room((room) => !column(room, "connected", bob)[0]);
    expect((await ann.socket.play(0, solution)).status).toBe("solved");
  });
});

test("messages, new rooms, quick-match requests and look-ups each have their rate", async () => {
  const server = await serverForTest({ database: quickestDatabase(), env: { RATE_LIMITS: "on" } });
  const guest = await newGuest(server.url);
  const code = await createRoom(guest);
  const [noisy, quiet] = [await openSocket(guest, code), await openSocket(guest, code)];
  for (let nth = 0; nth < 1200; nth++) noisy.send({ type: "ping" });
  expect((await noisy.refused({ type: "ping" })).message).toContain("1200 a minute");
  expect(noisy.frames.filter(({ type }) => type === "pong")).toHaveLength(1200);
  await quiet.settled();

  const rates = [
    [29, () => guest.post("/races", SETTINGS), "30 a minute"],
    [240, () => guest.post("/quick-match", { game: "onda" }), "240 a minute"],
    [1198, () => guest.get("/races/AAAAAA"), "1200 a minute"],
  ] as const;
  for (const [left, call, limit] of rates) {
    for (let nth = 0; nth < left; nth++) expect((await call()).text).not.toContain("too-fast");
    expect(errorOf(await call(), 429).message).toContain(limit);
  }
  expect((await refusedUpgrade(guest, code)).status).toBe(429);
});
