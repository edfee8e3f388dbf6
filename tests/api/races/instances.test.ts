import { CLOSE_CODES } from "@dawnboard/protocol";
import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../../apps/server/src/platform/db/database.ts";
import { readSettings } from "../../../apps/server/src/platform/settings.ts";
import { findRaceId, outdatedRaces, readRace } from "../../../apps/server/src/races/store/reading.ts";
import type { RaceState } from "../../../apps/server/src/races/store/state.ts";
import { MINUTE, SECOND, TestClock } from "../../support/clock.ts";
import { hasPostgres } from "../../support/database.ts";
import { newGuest } from "../../support/guest.ts";
import {
  column,
  enter,
  newRace,
  openLobby,
  passTime,
  quickMatch,
  readRoom,
  seek,
  startRace,
} from "../../support/races.ts";
import { relayForTest } from "../../support/relay.ts";
import { databaseForTest, serverForTest } from "../../support/suite-server.ts";

/** The second reaches the database through a relay that the test can cut. */
async function twoInstances() {
  const database = await databaseForTest("postgres");
  const relay = await relayForTest(database.env.DATABASE_URL as string);
  const clock = new TestClock();
  const here = await serverForTest({ database, clock });
  const there = await serverForTest({ database, clock, env: { DATABASE_URL: relay.url } });
  return { here, there, relay };
}

describe.skipIf(!hasPostgres())("two instances", () => {
  test("a change that nobody announced is found at the next pulse, and a true copy is not read again", async () => {
    const database = await databaseForTest("postgres");
    const server = await serverForTest({ database });
    const { db, close } = await openDatabase(readSettings(database.env));
    onTestFinished(close);
    const { code, ann, bob, solution } = await newRace(server);
    await ann.socket.play(0, solution.slice(0, 1));
    const copy = (await readRace(db, String(await findRaceId(db, code)))) as RaceState;
    expect(await outdatedRaces(db, [copy])).toEqual([]);
    await bob.socket.play(0, solution.slice(0, 1));
    expect(await outdatedRaces(db, [copy])).toEqual([copy.race.id]);

    await db.execute(sql`update races set version = version + 1, time_limit_minutes = 7`);
    await server.jobs.checkPulses();
    expect((await bob.socket.room((room) => room.timeLimitMinutes === 7)).phase).toBe("racing");
  });

  test("pair each of many seekers once, and rate a match between them", async () => {
    const { here, there } = await twoInstances();
    const guests = await Promise.all([here, there, here, there, here, there].map(({ url }) => newGuest(url)));
    const first = await Promise.all(guests.map((guest) => seek(guest)));
    const replies = await Promise.all(first.map((reply, nth) => ("code" in reply ? reply : seek(guests[nth]))));
    const codes = replies.map((reply) => ("code" in reply ? reply.code : null));
    expect(codes.map((code) => codes.filter((other) => code && other === code).length)).toEqual(Array(6).fill(2));

    const { ann, bob, solution } = await quickMatch(here, await newGuest(here.url), await newGuest(there.url));
    await ann.socket.play(0, solution);
    here.clock.advance(SECOND);
    await bob.socket.play(0, solution);
    for (const { socket } of [ann, bob]) {
      expect(column(await socket.finished(), "rating", ann, bob)).toMatchObject([{ after: 1662 }, { after: 1338 }]);
    }
  });

  test("catch up on what they missed while the database was out of reach", async () => {
    const { here, there, relay } = await twoInstances();
    const { ann, bob, solution } = await startRace(here, await openLobby(here.url, {}, there.url));
    relay.cut();
    await ann.socket.play(0, solution.slice(0, 1));
    expect((await bob.socket.refused({ type: "moves", from: 0, moves: solution })).code).toBe("database-away");
    relay.mend();
    await bob.socket.room((room) => column(room, "progress", ann)[0]);
    await ann.socket.play(1, solution.slice(1));
    await bob.socket.room((room) => column(room, "status", ann)[0] === "solved");
    await bob.socket.play(0, solution);
    await ann.socket.finished();
  });

  test("give the seat to a new socket while the old one is half open", async () => {
    const { here, there } = await twoInstances();
    const { code, ann, bob, solution } = await startRace(here, await openLobby(here.url, {}, there.url));
    await bob.socket.play(0, solution.slice(0, 1));
    bob.socket.ws.pause();
    const { socket } = await enter(bob.guest.at(here.url), code);
    expect((await socket.next("attempt")).attempt.events).toHaveLength(1);
    bob.socket.ws.terminate();
    await there.stop();
    expect((await socket.play(1, solution.slice(1))).status).toBe("solved");
    await ann.socket.room((room) => column(room, "status", bob)[0] === "solved");
    const snapshots = ann.socket.frames.flatMap((frame) => (frame.type === "room" ? frame.room : []));
    expect(snapshots.flatMap((room) => column(room, "connected", bob))).not.toContain(false);
  });

  test("take a silent instance's players as away, and two minutes later as having given up", async () => {
    const { here, there, relay } = await twoInstances();
    const { code, ann, bob } = await quickMatch(here, await newGuest(here.url), await newGuest(there.url));
    await there.jobs.sweep();
    relay.cut();
    await passTime(here, 30 * SECOND);
    await ann.socket.room((room) => !column(room, "connected", bob)[0]);
    await passTime(here, 2 * MINUTE - 15 * SECOND);
    expect(column(await readRoom(ann.guest, code), "status", ann, bob)).toEqual(["playing", "playing"]);
    await passTime(here, 15 * SECOND);
    await ann.socket.room((room) => column(room, "status", bob)[0] === "gave-up");
    relay.mend();
    await bob.socket.room((room) => column(room, "status", bob)[0] === "gave-up");
  });
});

test("a race on the embedded database goes on after a restart", async () => {
  const database = await databaseForTest("embedded");
  const before = await serverForTest({ database });
  const { code, ann, bob, solution } = await newRace(before);
  const { events } = await ann.socket.play(0, solution.slice(0, 1));
  await before.stop();
  expect(await ann.socket.closed).toBe(CLOSE_CODES.restarting);

  const after = await serverForTest({ database, clock: before.clock });
  const { socket } = await enter(ann.guest.at(after.url), code);
  expect((await socket.next("attempt")).attempt.events).toEqual(events);
  expect(column(await socket.room(), "connected", ann, bob)).toEqual([true, false]);
  expect((await socket.play(0, solution)).status).toBe("solved");
});
