import { PassThrough } from "node:stream";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Doorway } from "./doorway.ts";

const BOUNDS = { atOnce: 1, waiting: 2, waitMs: 5000 };
const SEAT = { raceId: "a race", playerId: "a player" };
const BUSY = { status: 503, retryAfterSeconds: 2 };
let doorway: Doorway;

beforeEach(() => {
  vi.useFakeTimers();
  doorway = new Doorway(async () => new Map([["racer", SEAT]]), BOUNDS);
});
afterEach(() => vi.useRealTimers());

/** Once let in, it keeps its place until `finish`. */
async function arrive(key = "") {
  const caller = { socket: new PassThrough(), state: "waiting", error: undefined, finish: () => {} };
  doorway.arrive({
    socket: caller.socket,
    key,
    enter: () => new Promise((finish) => Object.assign(caller, { state: "in", finish })),
    refuse: (error) => Object.assign(caller, { state: "refused", error }),
  });
  await vi.advanceTimersByTimeAsync(0);
  return caller;
}

async function finish(caller: { finish(): void }): Promise<void> {
  caller.finish();
  await vi.advanceTimersByTimeAsync(0);
}

const statesOf = (...callers: { state: string }[]) => callers.map(({ state }) => state);

test("those who wait go in by age, and one too many is refused at once", async () => {
  const callers = [await arrive(), await arrive(), await arrive(), await arrive()] as const;
  expect(statesOf(...callers)).toEqual(["in", "waiting", "waiting", "refused"]);
  expect(callers[3].error).toMatchObject(BUSY);
  await finish(callers[0]);
  expect(statesOf(callers[1], callers[2])).toEqual(["in", "waiting"]);
});

test("a racer takes the newest visitor's place, and goes in first", async () => {
  const [first, older, newer, racer] = [await arrive(), await arrive(), await arrive(), await arrive("racer")];
  expect(statesOf(older, newer, racer)).toEqual(["waiting", "refused", "waiting"]);
  await finish(first);
  expect(statesOf(older, racer)).toEqual(["waiting", "in"]);
});

test("one who hangs up frees their place, and is never let in", async () => {
  const [first, gone] = [await arrive(), await arrive()];
  gone.socket.end().resume();
  await new Promise((closed) => gone.socket.on("close", closed));
  const later = [await arrive(), await arrive()];
  await finish(first);
  expect(statesOf(gone, ...later)).toEqual(["waiting", "in", "waiting"]);
});

test("a wait has an end, after which a page that asks why is told for as long as it should stay away", async () => {
  const [, visitor] = [await arrive(), await arrive()];
  await vi.advanceTimersByTimeAsync(BOUNDS.waitMs - 1);
  doorway.refuseIfCrowded("");
  await vi.advanceTimersByTimeAsync(1);
  expect(visitor.error).toMatchObject(BUSY);
  expect(() => doorway.refuseIfCrowded("")).toThrow("busy");
  doorway.refuseIfCrowded("racer");
  await vi.advanceTimersByTimeAsync(BUSY.retryAfterSeconds * 1000);
  doorway.refuseIfCrowded("");
});

test("a racer is reported as kept out while they wait, and once more if they are refused", async () => {
  const [, racer] = [await arrive(), await arrive("racer")];
  expect(await doorway.keptOut()).toEqual([SEAT]);
  doorway.turnAllAway();
  expect(racer.state).toBe("refused");
  expect([await doorway.keptOut(), await doorway.keptOut()]).toEqual([[SEAT], []]);
});
