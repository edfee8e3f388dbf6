import { on, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { solve } from "@dawnboard/engine";
import { type OndaBoard, onda } from "@dawnboard/engine/onda";
import type { ServerMessage } from "@dawnboard/protocol";
import { WebSocket } from "ws";
import { ADMIN_TOKEN } from "../../support/settings.ts";
import { median, printTable } from "../figures.ts";
import { withBench } from "../harness/bench.ts";
import { atPace } from "../harness/clients.ts";

const MINUTES = Number(process.env.BENCH_SOAK_MINUTES || 10);
const RACES_A_SECOND = 5;
const SAMPLES_A_MINUTE = 30;
const PATIENCE_MS = 60_000;

type Headers = Record<string, string>;

async function call<Reply>(url: string, path: string, headers: Headers, json?: object): Promise<Reply> {
  const response = await fetch(`${url}/api/v1${path}`, {
    headers,
    ...(json && { method: "POST", body: JSON.stringify(json) }),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

/** Sits down, starts the race if it is theirs to start, solves it and goes, politely or by pulling the plug. */
async function race(url: string, code: string, headers: Headers, isHost: boolean): Promise<void> {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/v1/races/${code}/socket`, { headers });
  const frames = on(socket, "message", { signal: AbortSignal.timeout(PATIENCE_MS) });
  const send = (message: object): void => socket.send(JSON.stringify(message));
  await once(socket, "open");
  send({ type: "join" });
  let mayStart = isHost;
  for await (const [data] of frames) {
    const message: ServerMessage = JSON.parse(String(data));
    if (message.type === "error") throw new Error(message.error.message);
    if (message.type === "attempt") {
      const stones = solve(onda, message.attempt.board as OndaBoard).solution ?? [];
      for (const [from, stone] of stones.entries()) send({ type: "moves", from, moves: [{ type: "place", ...stone }] });
    }
    if (message.type !== "room") continue;
    if (message.room.phase === "finished") break;
    if (mayStart && message.room.players.length === 2) send({ type: "start" });
    mayStart &&= message.room.players.length < 2;
  }
  if (isHost) socket.close();
  else socket.terminate();
}

/** New players from a new address each time, so that every table in memory keeps meeting new keys. */
async function visit(url: string, nth: number): Promise<void> {
  const from = { "x-forwarded-for": `10.0.${(nth >> 8) & 255}.${nth & 255}` };
  const newPlayer = async (): Promise<Headers> => ({
    ...from,
    authorization: `Bearer ${(await call<{ token: string }>(url, "/players", from, {})).token}`,
  });
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await call(url, `/leaderboards/week?limit=${1 + (nth % 100)}`, from);
  const { code } = await call<{ code: string }>(url, "/races", host, { game: "onda", difficulty: "easy" });
  await Promise.all([race(url, code, host, true), race(url, code, guest, false)]);
}

async function sample(url: string): Promise<{ resident: number; heap: number }> {
  const text = await (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } })).text();
  const mebibytes = (name: string): number => Number(new RegExp(`^${name} (\\d+)`, "m").exec(text)?.[1]) / 2 ** 20;
  return { resident: mebibytes("process_resident_memory_bytes"), heap: mebibytes("nodejs_heap_size_used_bytes") };
}

async function watchMemory(url: string): Promise<Record<string, number>[]> {
  const start = performance.now();
  const rows = [];
  for (let minute = 1; minute <= MINUTES; minute++) {
    const samples = [];
    for (let nth = 1; nth <= SAMPLES_A_MINUTE; nth++) {
      await sleep(Math.max(0, start + (minute - 1 + nth / SAMPLES_A_MINUTE) * 60_000 - performance.now()));
      samples.push(await sample(url));
    }
    rows.push({
      Minute: minute,
      "Resident, median MiB": median(samples.map(({ resident }) => resident)),
      "Heap, least MiB": Math.min(...samples.map(({ heap }) => heap)),
    });
  }
  return rows;
}

export function run(): Promise<void> {
  const env = { ADMIN_TOKEN, RATE_LIMITS: "on", TRUSTED_PROXIES: "127.0.0.1" };
  return withBench((bench) =>
    bench.dawnboard(async ({ url }) => {
      const count = MINUTES * 60 * RACES_A_SECOND;
      const conditions = await bench.conditions(`${count} races, ${RACES_A_SECOND} new ones a second`);
      const errors: unknown[] = [];
      const visits: Promise<unknown>[] = [];
      const begin = (nth: number): unknown => visits.push(visit(url, nth).catch((error) => errors.push(error)));
      const [rows] = await Promise.all([watchMemory(url), atPace(count, 1000 / RACES_A_SECOND, begin)]);
      await Promise.all(visits);
      printTable(conditions, rows);
      if (errors.length > 0) throw new Error(`${errors.length} races met an error. The first: ${errors[0]}`);
    }, env),
  );
}
