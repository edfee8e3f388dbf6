import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api } from "./api.ts";
import { asFailure } from "./failure.ts";
import { forgetUnanswered, mayHaveBeenWritten, pursue, type Wish } from "./retries.ts";

const params = { id: "c" };
const tab = { hidden: false };
let wish: Wish;
let sent: { at: number; key: string | null }[];

/** Answers 503 with each code in turn, and then 200. */
function refuse(...codes: string[]): void {
  const began = performance.now();
  vi.stubGlobal("fetch", async (_: string, { headers }: RequestInit) => {
    sent.push({ at: performance.now() - began, key: new Headers(headers).get("idempotency-key") });
    const code = codes.shift();
    return Response.json(
      code ? { error: { code } } : "done",
      code ? { status: 503, headers: { "retry-after": "3" } } : {},
    );
  });
}

const outcomeOf = (reply: Promise<unknown>) => reply.catch((error) => asFailure(error).code);
const start = () => outcomeOf(api.post("/challenges/{id}/attempts", { params }));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", Object.assign(tab, { hidden: false }));
  sent = [];
  wish = pursue(vi.fn());
  forgetUnanswered();
});

afterEach(async () => {
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test.each([
  ["busy", 0, 3000],
  ["busy", 0.5, 3500],
  ["database-away", 0.9, 3900],
])(
  "a press that meets %s is sent again under its key, after Retry-After and a jitter of %d",
  async (code, draw, ms) => {
    vi.spyOn(Math, "random").mockReturnValue(draw);
    refuse(code, code);
    const outcome = start();
    await vi.runAllTimersAsync();
    expect(await outcome).toBe("done");
    expect(sent).toEqual([0, ms, 2 * ms].map((at) => ({ at, key: sent[0]?.key ?? "none" })));
    expect(wish.onWait).toHaveBeenCalledTimes(2);
  },
);

test("it backs off, and gives up after two minutes", async () => {
  refuse(...Array<string>(100).fill("busy"));
  const outcome = start();
  await vi.runAllTimersAsync();
  expect(await outcome).toBe("busy");
  expect(sent.length).toBeLessThan(16);
  expect(sent.at(-1)?.at).toBeGreaterThan(100_000);
});

test("nothing more is sent once the player has left", async () => {
  refuse("busy");
  const outcome = start();
  await vi.advanceTimersByTimeAsync(1000);
  wish.isOver = true;
  await vi.runAllTimersAsync();
  expect([await outcome, sent.length]).toEqual(["busy", 1]);
});

test("no clock starts in a hidden tab", async () => {
  refuse("busy");
  const outcome = start();
  tab.hidden = true;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sent).toHaveLength(1);
  tab.hidden = false;
  await vi.advanceTimersByTimeAsync(4000);
  expect(await outcome).toBe("done");
});

test.each([
  [["busy", "busy"], false],
  [["database-away", "busy"], true],
])("after %j, that a write may have happened is %s", async (codes, isInDoubt) => {
  refuse(...codes);
  void start();
  await vi.advanceTimersByTimeAsync(5000);
  expect([sent.length, mayHaveBeenWritten()]).toEqual([2, isInDoubt]);
});

test("however often the page asks, the server is left alone until Retry-After has passed", async () => {
  wish.isOver = true;
  refuse("busy");
  for (let asked = 0; asked < 10; asked++) {
    expect(await outcomeOf(api.get("/home"))).toBe("busy");
    await vi.advanceTimersByTimeAsync(300);
  }
  expect(await api.get("/home")).toBe("done");
  expect(sent.map(({ at }) => at)).toEqual([0, 3000]);
});
