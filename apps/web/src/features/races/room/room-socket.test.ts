import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api } from "../../../lib/api.ts";
import { Failure } from "../../../lib/failure.ts";
import { RoomSocket } from "./room-socket.ts";

vi.mock("../../../lib/api.ts", () => ({ api: { url: () => "/socket", get: vi.fn() } }));

let dialledAt: number[];

/** As a browser shows a refused upgrade: a close with no reason. */
class RefusedSocket {
  onclose: ((event: { code: number }) => void) | null = null;

  constructor() {
    dialledAt.push(Date.now());
    setTimeout(() => this.onclose?.({ code: 1006 }));
  }

  close(): void {}
}

beforeEach(() => {
  dialledAt = [];
  vi.useFakeTimers({ now: 0 });
  vi.stubGlobal("WebSocket", RefusedSocket).stubGlobal("location", { origin: "http://localhost" });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function linkAfterAMinute(): Promise<string> {
  const socket = new RoomSocket("ABCDEF", { onOpen() {}, onMessage() {}, onDrop() {} });
  socket.connect();
  await vi.advanceTimersByTimeAsync(60_000);
  socket.disconnect();
  return socket.link.value;
}

test("a busy server is tried again no sooner than it says, and is not taken for a blocked socket", async () => {
  vi.mocked(api.get).mockRejectedValue(new Failure("busy", { retryAfterMs: 2000 }));
  expect(await linkAfterAMinute()).toBe("reconnecting");
  const gaps = dialledAt.slice(1).map((at, nth) => at - (dialledAt[nth] ?? 0));
  expect(gaps.length).toBeGreaterThan(5);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(2000);
});

test("a socket that fails while the room can be read is blocked", async () => {
  vi.mocked(api.get).mockResolvedValue({} as never);
  expect(await linkAfterAMinute()).toBe("blocked");
});
