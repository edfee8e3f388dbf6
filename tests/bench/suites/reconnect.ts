import { setTimeout as sleep } from "node:timers/promises";
import type { Move } from "@dawnboard/engine";
import type { ArrowBoard } from "@dawnboard/engine/sudoku";
import { printTable, quantile } from "../figures.ts";
import { DATABASES, type Served, withBench } from "../harness/bench.ts";
import { repeat } from "../harness/clients.ts";
import { DEFAULT_LIMITS } from "../harness/line.ts";
import { Lobbies } from "../races/lobbies.ts";
import { winningMoves } from "../races/people.ts";
import type { Phone } from "../races/phone.ts";

/** A room of one has a pacer. */
const ROOMS = [
  { seats: 50, count: 4 },
  { seats: 10, count: 20 },
  { seats: 4, count: 75 },
  { seats: 2, count: 100 },
  { seats: 1, count: 100 },
];
const MOVES_BEFORE = 2;
/** The par of a cell. */
const MOVE_EVERY_MS = 6000;
const PATIENCE_MS = 30_000;
const WAYS = ["With the page's back-off", "All at the same moment"] as const;

type Row = Record<string, string | number>;

/** Gives a function that makes a racer's next move. */
async function startRaces(lobbies: Lobbies): Promise<(phone: Phone) => void> {
  const hasPacers = await lobbies.offers("pacer-races");
  const sizes = ROOMS.flatMap(({ seats, count }): number[] =>
    seats > 1 || hasPacers ? Array(count).fill(seats) : Array(count / 2).fill(2),
  );
  const rooms = await repeat(sizes.length, 8, async (nth) => {
    const phones = await lobbies.open(sizes[nth] ?? 2, { game: "arrow-sudoku", difficulty: "medium" });
    if (phones.length === 1) phones[0].send({ type: "add-pacer", skill: "steady" });
    phones[0].send({ type: "start" });
    return phones;
  });
  await lobbies.until("every race has started", () => lobbies.phones.every(({ attempt }) => attempt));
  const plans = new Map<Phone, Move[]>();
  for (const phones of rooms) {
    const moves = winningMoves(phones[0].attempt?.board as ArrowBoard);
    for (const phone of phones) plans.set(phone, moves);
  }
  const move = (phone: Phone): void => phone.move(plans.get(phone)?.[phone.made.length] as Move);
  await repeat(rooms.length, 8, async (nth) => {
    const phones = rooms[nth] ?? [];
    for (let made = 0; made < MOVES_BEFORE; made++) phones.forEach(move);
    await lobbies.until("the first moves are stored", () => phones.every((each) => each.acknowledged === MOVES_BEFORE));
  });
  return move;
}

async function restart(server: Served, { site, phones }: Lobbies, way: (typeof WAYS)[number]): Promise<Row> {
  const stoppedAt = performance.now();
  site.url = null;
  site.url = await server.restart();
  const [start, cpuBefore] = [performance.now(), server.cpuMs()];
  site.refusals = site.ackWaits.length = 0;
  if (way === "All at the same moment") for (const phone of phones) phone.connect();
  const areBack = (): Phone[] => phones.filter(({ attempt }) => attempt);
  while (areBack().length < phones.length && performance.now() - start < PATIENCE_MS) await sleep(20);
  const seconds = areBack().map(({ attemptAt }) => (attemptAt - start) / 1000);
  const until = (share: number): string | number =>
    seconds.toSorted((a, b) => a - b)[share * phones.length - 1] ?? `over ${PATIENCE_MS / 1000}`;
  return {
    "They return": way,
    "Down, s": (start - stoppedAt) / 1000,
    Back: seconds.length,
    "Half back, s": until(0.5),
    "All back, s": until(1),
    "503s": site.refusals,
    "Moves meanwhile, p99 ms": quantile(site.ackWaits, 0.99),
    "CPU, s": (server.cpuMs() - cpuBefore) / 1000,
  };
}

async function measure(server: Served): Promise<Row[]> {
  const lobbies = new Lobbies(server.url);
  const { phones } = lobbies;
  let play: NodeJS.Timeout | undefined;
  try {
    const move = await startRaces(lobbies);
    let turn = 0;
    play = setInterval(() => move(phones[turn++ % phones.length] as Phone), MOVE_EVERY_MS / phones.length);
    const rows: Row[] = [];
    for (const way of WAYS) {
      const row = await restart(server, lobbies, way);
      rows.push(row);
      if (row.Back !== phones.length) return rows;
    }
    clearInterval(play);
    await lobbies.until("every move is stored", () => phones.every((each) => each.acknowledged === each.made.length));
    return rows;
  } finally {
    clearInterval(play);
    lobbies.leave();
  }
}

export function run(): Promise<void> {
  return withBench(async (bench) => {
    const title = await bench.conditions("1,000 racers in rooms of 1 to 50. Times run from when the server listens");
    const rows: Row[] = [];
    for (const Database of DATABASES) {
      for (const row of await bench.on(Database, measure, DEFAULT_LIMITS)) rows.push({ Database, ...row });
    }
    printTable(title, rows);
  });
}
