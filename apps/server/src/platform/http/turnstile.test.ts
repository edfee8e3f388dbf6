import type { IncomingMessage } from "node:http";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  LEAST_LIMIT,
  LONGEST_HOLD_MS,
  MOST_PLAY_UNDER_WAY,
  MOST_WAITING_IN_A_LANE,
  MOST_WAITING_WHEN_OVERRUN,
  type Precedence,
  Turnstile,
} from "./turnstile.ts";

const PATIENCE_MS = 300;
let turnstile: Turnstile;
let order: string[];

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  turnstile = new Turnstile(PATIENCE_MS, () => Date.now());
  order = [];
});
afterEach(() => vi.useRealTimers());

/** A request whose work lasts until `finish` is called. */
function send({ token = "", precedence = undefined as Precedence | undefined, complete = true } = {}) {
  const request = {
    headers: token ? { authorization: `Bearer ${token}` } : {},
    complete,
    socket: { destroyed: false },
  };
  const sent = { request, state: "waiting", error: undefined, finish: () => {}, fail: () => {} };
  const work = () =>
    new Promise<void>((finish, fail) => {
      order.push(token);
      Object.assign(sent, { state: "running", finish, fail });
    });
  turnstile.pass(request as unknown as IncomingMessage, precedence, work).then(
    () => Object.assign(sent, { state: "done" }),
    (error) => Object.assign(sent, { state: "refused", error }),
  );
  return sent;
}

const many = (count: number, options = {}) => Array.from({ length: count }, () => send(options));
const countOf = (sent: { state: string }[], wanted: string) => sent.filter(({ state }) => state === wanted).length;
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const fillWithMoves = () => many(3 * LEAST_LIMIT, { precedence: "play" });

async function serve(token: string, precedence?: Precedence) {
  send({ token, precedence }).finish();
  await pass();
}

test("a crowd waits, a few still get in, and the rest are told when to return without their work being run", async () => {
  const crowd = many(100);
  expect(countOf(crowd, "running")).toBe(LEAST_LIMIT);
  await pass(PATIENCE_MS - 1);
  expect(countOf(crowd, "refused")).toBe(0);
  await pass(1);
  expect(countOf(crowd, "running")).toBe(LEAST_LIMIT + 3);
  expect(countOf(crowd, "refused")).toBe(100 - order.length);
  const refusals = crowd.flatMap(({ error }) => error ?? []);
  expect(refusals[0]).toMatchObject({ status: 503, detail: { code: "busy" } });
  expect(new Set(refusals.map(({ retryAfterSeconds }) => retryAfterSeconds)).size).toBeGreaterThan(1);
  expect(turnstile.waiting).toBe(0);
});

test("once a newcomer has waited in vain, only a few wait and the rest are refused at once, until the crowd thins", async () => {
  many(100);
  expect(turnstile.refusalOfStranger()).toBeNull();
  await pass(PATIENCE_MS);
  const later = many(100);
  await pass();
  expect(countOf(later, "waiting")).toBe(MOST_WAITING_WHEN_OVERRUN);
  expect(countOf(later, "refused")).toBe(100 - MOST_WAITING_WHEN_OVERRUN);
  expect(turnstile.refusalOfStranger()).toMatchObject({ status: 503 });
  await pass(3 * PATIENCE_MS);
  const afterwards = many(100);
  await pass();
  expect(countOf(afterwards, "refused")).toBe(0);
});

test("in a lasting crowd moves start together, and soon, even if connections never stop coming", async () => {
  many(100);
  await pass(PATIENCE_MS);
  const moves = many(3 * LEAST_LIMIT + 1, { precedence: "play" });
  expect(countOf(moves, "running")).toBe(0);
  const arrivals = setInterval(() => turnstile.noteConnection(), 1);
  await pass(LONGEST_HOLD_MS);
  clearInterval(arrivals);
  expect(countOf(moves, "running")).toBe(moves.length);
});

test("moves and probes queue behind nobody, and then come players, known callers and newcomers, in that order", async () => {
  await serve("player", "play");
  await serve("reader");
  const moves = fillWithMoves();
  order = [];
  for (const token of ["stranger", "reader", "player"]) send({ token });
  const [move, probe] = [send({ token: "move", precedence: "play" }), send({ token: "probe", precedence: "probe" })];
  await pass(20);
  expect(order).toEqual(["move", "probe"]);
  for (const { finish } of [move, probe, ...moves]) finish();
  await pass(20);
  expect(order).toEqual(["move", "probe", "player", "reader", "stranger"]);
});

test("a route with a queue of its own waits its turn, and then keeps nobody out", async () => {
  const moves = fillWithMoves();
  const starts = many(100, { precedence: "queued" });
  expect(countOf(starts, "running")).toBe(0);
  for (const { finish } of moves) finish();
  await pass(20);
  expect(countOf(starts, "running")).toBe(100);
  expect(send().state).toBe("running");
});

test("a caller is known only after an answer that was no refusal, and only for a while", async () => {
  await serve("earlier");
  await pass(15_000);
  await serve("lately");
  send({ token: "refused", precedence: "play" }).fail();
  await pass();
  many(LEAST_LIMIT);
  expect(["earlier", "refused", "lately"].map((token) => send({ token }).state)).toEqual([
    "waiting",
    "waiting",
    "running",
  ]);
});

test("a machine that finishes more may have more under way", async () => {
  for (let nth = 0; nth < 70; nth++) await serve("");
  expect(countOf(many(100), "running")).toBe(35);
});

test("requests that are slow to arrive, or wait long for something else, keep nobody out", async () => {
  many(LEAST_LIMIT, { complete: false });
  const behindUploads = many(LEAST_LIMIT);
  await pass(LONGEST_HOLD_MS);
  expect(countOf(behindUploads, "running")).toBe(LEAST_LIMIT);
  await pass(600);
  const behindProofs = many(LEAST_LIMIT);
  await pass(LONGEST_HOLD_MS);
  expect(countOf(behindProofs, "running")).toBe(LEAST_LIMIT);
});

test("no work is done for a client that left while it waited", async () => {
  const [first] = many(LEAST_LIMIT);
  const [gone, stayed] = many(2);
  gone.request.socket.destroyed = true;
  first.finish();
  await pass(20);
  expect([gone.state, stayed.state]).toEqual(["refused", "running"]);
});

test("while connections keep coming only moves start, so that turns stay short", async () => {
  turnstile.noteConnection();
  const [read, move] = [send(), send({ precedence: "play" })];
  expect([read.state, move.state]).toEqual(["waiting", "running"]);
  await pass(5);
  expect(read.state).toBe("running");
});

test("what passes a bound is refused at once", async () => {
  const moves = many(MOST_PLAY_UNDER_WAY + 1, { precedence: "play" });
  const crowd = many(MOST_WAITING_IN_A_LANE + 1);
  await pass();
  expect([countOf(moves, "refused"), countOf(crowd, "refused")]).toEqual([1, 1]);
  moves[0].finish();
  await pass();
  expect(send({ precedence: "play" }).state).toBe("running");
});
