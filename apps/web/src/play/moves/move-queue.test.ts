import type { Move } from "@dawnboard/engine";
import type { Attempt } from "@dawnboard/protocol";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Failure } from "../../lib/failure.ts";
import type { Store } from "../../lib/storage.ts";
import { BATCH_LIMIT, MoveQueue, type MoveTransport } from "./move-queue.ts";
import type { Outbox } from "./outbox.ts";

const STARTED = { id: "a", status: "playing", events: [], result: null } as unknown as Attempt;
const move = (cell: number) => ({ type: "take", cell }) as Move;
const moves = (...cells: number[]) => cells.map(move);
const ILLEGAL = -1;

/** Keeps a log as the server does, behind a network that can be cut. */
function setUp() {
  const server = { log: [] as Move[], batches: [] as number[], failure: null as Failure | null, losesReplies: false };
  const transport: MoveTransport = {
    send: async (from, batch) => {
      server.batches.push(batch.length);
      if (server.failure) throw server.failure;
      const differs = (each: Move, at: number) =>
        JSON.stringify(server.log[from + at] ?? each) !== JSON.stringify(each);
      if (batch.some(differs)) throw new Failure("log-conflict");
      const index = batch.findIndex((each) => "cell" in each && each.cell === ILLEGAL);
      if (index >= 0) throw new Failure("cell-out-of-range", { index });
      server.log.splice(from, batch.length, ...batch);
      if (server.losesReplies) throw new Failure("unreachable");
      return { status: "playing", result: null, events: batch, moveCount: server.log.length };
    },
    fetchAttempt: async () => ({ ...STARTED, events: [...server.log] }),
  };
  const stored = new Map<string, Outbox>();
  const store: Store<Outbox> = {
    read: (name) => stored.get(name) ?? null,
    write: (name, value) => Boolean(stored.set(name, value)),
    remove: (name) => void stored.delete(name),
    all: () => [...stored.values()],
  };
  const openTab = () => new MoveQueue(STARTED, transport, store);
  const queue = openTab();
  const play = (...cells: number[]) => moves(...cells).map((each) => queue.push(each));
  return { server, stored, openTab, queue, play };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("moves made while one is in flight follow in order, in batches of bounded size", async () => {
  const { server, stored, play } = setUp();
  const cells = [...Array(BATCH_LIMIT + 6).keys()];
  play(...cells);
  await vi.runAllTimersAsync();
  expect(server.log).toEqual(moves(...cells));
  expect(server.batches).toEqual([1, BATCH_LIMIT, 5]);
  expect(stored.size).toBe(0);
});

test("a move whose reply is lost is sent again, and counts once", async () => {
  const { server, queue, play } = setUp();
  server.losesReplies = true;
  play(1, 2);
  await vi.advanceTimersByTimeAsync(5000);
  expect(queue.state.value).toMatchObject({ isStalled: true, pending: moves(1, 2) });
  server.losesReplies = false;
  await vi.runAllTimersAsync();
  expect(server.log).toEqual(moves(1, 2));
  expect(queue.state.value).toMatchObject({ isStalled: false, pending: [], attempt: { events: moves(1, 2) } });
});

test("it waits as long as the server asks", async () => {
  const { server, play } = setUp();
  server.failure = new Failure("too-fast", { retryAfterMs: 30_000 });
  play(1);
  await vi.advanceTimersByTimeAsync(29_000);
  server.failure = null;
  play(2);
  expect(server.batches).toEqual([1]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(server.log).toEqual(moves(1, 2));
});

test.each(["busy", "database-away"] as const)(
  "however long the server is %s, moves follow it promptly",
  async (code) => {
    const { server, play } = setUp();
    server.failure = new Failure(code, { retryAfterMs: 1000 });
    play(1, 2);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(server.batches.length).toBeGreaterThan(30);
    expect(server.batches.length).toBeLessThanOrEqual(61);
    server.failure = null;
    await vi.advanceTimersByTimeAsync(2000);
    expect(server.log).toEqual(moves(1, 2));
  },
);

test("a move that waits for a paint is stored at once, and goes before a later one that does not", async () => {
  const { server, stored, queue } = setUp();
  queue.push(move(1), (send) => void setTimeout(send, 16));
  expect([stored.get("a")?.pending, server.batches]).toEqual([moves(1), []]);
  queue.push(move(2));
  expect(server.log).toEqual(moves(1, 2));
  await vi.runAllTimersAsync();
  expect(server.batches).toEqual([2]);
});

test("a new tab sends what a closed one left", async () => {
  const { server, stored, openTab, play } = setUp();
  server.failure = new Failure("unreachable");
  play(1, 2);
  await vi.advanceTimersByTimeAsync(0);
  vi.clearAllTimers();
  server.failure = null;
  openTab();
  await vi.runAllTimersAsync();
  expect(server.log).toEqual(moves(1, 2));
  expect(stored.size).toBe(0);
});

test("nothing follows a hint until it is answered", async () => {
  const { queue, play } = setUp();
  queue.push({ type: "hint" });
  expect(play(1)).toEqual([false]);
  await vi.runAllTimersAsync();
  expect(play(1)).toEqual([true]);
});

test("a hint that never reached the server is withdrawn once play has gone on", async () => {
  const { server, stored, queue, play } = setUp();
  server.failure = new Failure("unreachable");
  queue.push({ type: "hint" });
  await vi.advanceTimersByTimeAsync(0);
  expect(play(1, 2)).toEqual([true, true]);
  server.failure = null;
  await vi.runAllTimersAsync();
  expect([server.log, stored.size]).toEqual([moves(1, 2), 0]);
});

test("a hint whose reply was lost is paid once and shown, and only the moves that it made illegal go", async () => {
  const { server, queue, play } = setUp();
  server.losesReplies = true;
  queue.push({ type: "hint" });
  await vi.advanceTimersByTimeAsync(0);
  play(1, ILLEGAL, 2);
  server.losesReplies = false;
  await vi.runAllTimersAsync();
  expect(server.log).toEqual([{ type: "hint" }, ...moves(1, 2)]);
  expect(queue.state.value).toMatchObject({ lateHint: { type: "hint" }, droppedBy: null });
});

test("a refused move takes those after it along, and spares those before", async () => {
  const { server, queue, play } = setUp();
  play(1, 2, ILLEGAL, 3);
  await vi.runAllTimersAsync();
  expect(server.log).toEqual(moves(1, 2));
  expect(queue.state.value).toMatchObject({ pending: [], droppedBy: "cell-out-of-range" });
});

test("where another device has moved first, its log wins", async () => {
  const { server, queue, play } = setUp();
  server.log = moves(7, 8);
  play(1);
  await vi.runAllTimersAsync();
  expect(queue.state.value).toMatchObject({ attempt: { events: moves(7, 8) }, pending: [], droppedBy: "log-conflict" });
});
