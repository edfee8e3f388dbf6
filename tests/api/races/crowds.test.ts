import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { DEALS } from "../../../apps/server/src/races/rooms/dealer.ts";
import { UPGRADES } from "../../../apps/server/src/races/sockets/doorway.ts";
import { type ApiClient, errorOf } from "../../support/api-client.ts";
import { MINUTE } from "../../support/clock.ts";
import { hasPostgres } from "../../support/database.ts";
import { newGuest } from "../../support/guest.ts";
import { dial, openSocket, RaceSocket } from "../../support/race-socket.ts";
import { column, createRoom, newRace, openLobby, passTime, quickMatch } from "../../support/races.ts";
import { databaseForTest, serverForTest } from "../../support/suite-server.ts";

/** Until the test ends, so that a handful of callers are a crowd. */
function narrow<Bounds extends object>(bounds: Bounds, to: Partial<Bounds>): void {
  const before = { ...bounds };
  Object.assign(bounds, to);
  onTestFinished(() => void Object.assign(bounds, before));
}

/** `hold` keeps a statement's locks until the function that it gives is called. */
async function serverThatCanBeHeld() {
  const database = await databaseForTest("postgres");
  const server = await serverForTest({ database });
  const sql = postgres(database.env.DATABASE_URL as string, { max: 1 });
  onTestFinished(() => sql.end());
  const hold = async (statement: string) => {
    await sql.unsafe(`begin; ${statement}`);
    return () => sql`commit`;
  };
  return { server, sql, hold };
}

/** Rooms cannot be read, so a socket that is let in keeps its place. A move needs nothing of this table. */
const STALL_ROOMS = "lock table race_pacers";

/** A socket that may have to wait, and its refusal if there is one. */
function knock(caller: ApiClient, code: string) {
  const socket = new RaceSocket(dial(caller, code));
  onTestFinished(() => socket.ws.terminate());
  const refusal = new Promise<IncomingMessage>((resolve) =>
    socket.ws.on("unexpected-response", (_request, response) => resolve(response)),
  );
  return { socket, refusal };
}

describe.skipIf(!hasPostgres())("a crowd at the races", () => {
  test("newcomers wait or are refused while moves are answered, and a racer who is kept out does not lose", async () => {
    const { server, hold } = await serverThatCanBeHeld();
    const { code, ann, bob, solution } = await quickMatch(
      server,
      await newGuest(server.url),
      await newGuest(server.url),
    );
    const lobby = await createRoom(await newGuest(server.url));
    await bob.socket.close();
    await ann.socket.room((room) => !column(room, "connected", bob)[0]);
    narrow(UPGRADES, { atOnce: 1, waiting: 1, waitMs: MINUTE });
    const release = await hold(STALL_ROOMS);
    const first = await openSocket(server.visitor, lobby);
    const visitors = [knock(server.visitor, lobby), knock(server.visitor, lobby)];
    const refusal = await Promise.race(visitors.map((visitor) => visitor.refusal));
    expect([refusal.statusCode, refusal.headers["retry-after"]]).toEqual([503, "2"]);
    expect((await ann.socket.play(0, solution.slice(0, 1))).moveCount).toBe(1);

    // A sweep waits until the doorway knows who is racing.
    await server.jobs.sweep();
    const back = knock(bob.guest, code);
    await Promise.all(visitors.map((visitor) => visitor.refusal));
    await passTime(server, 3 * MINUTE);
    await release();
    await first.room();
    expect((await back.socket.next("attempt")).attempt.status).toBe("playing");
  });

  test("a client that knows nothing of the queue is served in its turn, and loses no message", async () => {
    const { server } = await serverThatCanBeHeld();
    const code = await createRoom(await newGuest(server.url));
    const guests = await Promise.all(Array.from({ length: 12 }, () => newGuest(server.url)));
    narrow(UPGRADES, { atOnce: 1, waitMs: MINUTE });
    const sockets = guests.map((guest) => knock(guest, code).socket);
    for (const socket of sockets) void once(socket.ws, "open").then(() => socket.send({ type: "join" }));
    for (const socket of sockets) await socket.room(({ players }) => players.length === guests.length);
    expect(sockets.map(({ frames }) => frames[0]?.type)).toEqual(guests.map(() => "room"));
  });

  test("a start past the bound is refused and leaves its lobby, while a race under way goes on", async () => {
    const { server, sql, hold } = await serverThatCanBeHeld();
    const underWay = await newRace(server);
    const [first, second] = [await openLobby(server.url), await openLobby(server.url)];
    narrow(DEALS, { inAll: 1 });
    const release = await hold(`select from races where code = '${first.code}' for update`);
    first.ann.socket.send({ type: "start" });
    const blocked = () => sql`select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`;
    await expect.poll(blocked, { timeout: MINUTE }).toHaveLength(1);

    expect((await second.ann.socket.refused({ type: "start" })).code).toBe("busy");
    const alone = await second.bob.guest.post("/pacer-races", {});
    expect([errorOf(alone, 503).code, alone.headers.get("retry-after")]).toEqual(["busy", "2"]);
    expect(await sql`select from races`).toHaveLength(3);
    expect((await underWay.ann.socket.play(0, underWay.solution)).status).toBe("solved");

    await release();
    await first.ann.socket.settled();
    second.ann.socket.send({ type: "start" });
    for (const { bob } of [first, second]) await bob.socket.room(({ phase }) => phase === "countdown");
  });
});
