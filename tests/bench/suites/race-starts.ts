import { setTimeout as sleep } from "node:timers/promises";
import { GAME_IDS, type GameId } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import type { OndaBoard } from "@dawnboard/engine/onda";
import type { Attempt, DailyReply, MovesReply, NewRaceReply } from "@dawnboard/protocol";
import { movesFor, take } from "../../support/onda-moves.ts";
import { ADMIN_TOKEN } from "../../support/settings.ts";
import { printTable } from "../figures.ts";
import { DATABASES, type Served, withBench } from "../harness/bench.ts";
import { post, repeat } from "../harness/clients.ts";
import { DEFAULT_LIMITS } from "../harness/line.ts";
import { Lobbies } from "../races/lobbies.ts";
import { Person } from "../races/people.ts";
import type { Phone } from "../races/phone.ts";

const RACES = 100;
const TARGET_MS = 250;
/** Between one request of a kind and the next, which keeps them within the default limits. */
const PAUSE_MS = 60;
const IDLE_MS = 2000;

type Row = Record<string, string | number>;
type Probes = Record<string, () => Promise<unknown>>;

/** Gives a function that drops a wrong stone and takes it back, by turns. */
function fidget({ board }: Attempt): (nth: number) => { type: string } {
  const wrong = movesFor(board as OndaBoard).wrong();
  return (nth) => (nth % 2 === 0 ? wrong : take(wrong));
}

async function dailyMoves(url: string): Promise<() => Promise<unknown>> {
  const person = await Person.signUp(url);
  const { challenges } = await person.ask<DailyReply>(url, "/daily");
  const daily = challenges.find(({ game }) => game === "onda");
  const attempt = await person.ask<Attempt>(url, `/challenges/${daily?.id}/attempts`, {});
  const moveAt = fidget(attempt);
  let made = 0;
  return () => person.ask(url, `/attempts/${attempt.id}/moves`, { from: made, moves: [moveAt(made++)] });
}

/** On a hand-made board, whose hints are found on a thread. A new player takes over when they have filled it. */
async function hints(url: string): Promise<() => Promise<unknown>> {
  const times = { opensAt: new Date().toISOString(), closesAt: new Date(Date.now() + 3_600_000).toISOString() };
  const event = { game: "arrow-sudoku", board: GAMES["arrow-sudoku"].generate(20).board, ...times };
  const { id } = await post<{ id: string }>(url, "/admin/challenges", event, ADMIN_TOKEN);
  let person: Person | undefined;
  let path: string | undefined;
  let from = 0;
  return async () => {
    if (!person) person = await Person.signUp(url);
    else if (!path) path = `/attempts/${(await person.ask<Attempt>(url, `/challenges/${id}/attempts`, {})).id}/moves`;
    else {
      const { status } = await person.ask<MovesReply>(url, path, { from: from++, moves: [{ type: "hint" }] });
      if (status !== "playing") [person, path, from] = [undefined, undefined, 0];
    }
  };
}

async function boardReads(url: string): Promise<() => Promise<unknown>> {
  const person = await Person.signUp(url);
  const { challenges } = await person.ask<DailyReply>(url, "/daily");
  return () => person.ask(url, `/challenges/${challenges[0]?.id}/leaderboard`);
}

async function raceMoves(lobbies: Lobbies): Promise<() => Promise<unknown>> {
  const [phone] = await lobbies.open(2, { game: "onda", difficulty: "easy" });
  phone.send({ type: "start" });
  await lobbies.until("the first race has started", () => phone.attempt !== null);
  const moveAt = fidget(phone.attempt as Attempt);
  return () => {
    phone.move(moveAt(phone.made.length));
    return lobbies.until("a move is acknowledged", () => phone.acknowledged === phone.made.length);
  };
}

/** The longest that each kind of request waited while the job ran. One that is refused waits until it gets in. */
async function worstWaits(probes: Probes, job: () => Promise<unknown>): Promise<Row> {
  let isDone = false;
  const probing = Object.entries(probes).map(async ([name, probe]): Promise<[string, number]> => {
    let worst = 0;
    while (!isDone) {
      const start = performance.now();
      await probe();
      worst = Math.max(worst, performance.now() - start);
      await sleep(PAUSE_MS);
    }
    return [`${name}, ms`, worst];
  });
  const start = performance.now();
  const done = job().finally(() => {
    isDone = true;
  });
  const [seconds, ...waits] = await Promise.all([done.then(() => (performance.now() - start) / 1000), ...probing]);
  const isMet = waits.every(([, ms]) => ms < TARGET_MS);
  return { "Took, s": seconds, ...Object.fromEntries(waits), [`Under ${TARGET_MS}`]: isMet ? "met" : "MISSED" };
}

/** Gives a job that starts them all at once, and ends when every racer has a board, 3 s after the last countdown began. */
async function prepare(
  url: string,
  lobbies: Lobbies,
  games: GameId[],
  hasPacer: boolean,
): Promise<() => Promise<void>> {
  const starts = await repeat(RACES, 8, async (nth): Promise<() => Promise<Phone[]>> => {
    const terms = { game: games[nth % games.length] ?? "onda", difficulty: "expert" } as const;
    if (hasPacer) {
      const host = await Person.signUp(url);
      return async () => [lobbies.enter(host, (await host.ask<NewRaceReply>(url, "/pacer-races", terms)).code)];
    }
    const phones = await lobbies.open(2, terms);
    return async () => {
      phones[0].send({ type: "start" });
      return phones;
    };
  });
  return async () => {
    const phones = (await Promise.all(starts.map((start) => start()))).flat();
    await lobbies.until("every race has started", () => phones.every(({ attempt }) => attempt));
    for (const phone of phones) phone.leave();
  };
}

async function measure({ url }: Served): Promise<Row[]> {
  const lobbies = new Lobbies(url);
  try {
    const probes: Probes = {
      "Daily move": await dailyMoves(url),
      Hint: await hints(url),
      "Race move": await raceMoves(lobbies),
      Leaderboard: await boardReads(url),
      "New player": () => Person.signUp(url),
      "/readyz": async () => {
        const reply = await fetch(`${url}/readyz`);
        if (!reply.ok) throw new Error(`/readyz answered ${reply.status}.`);
        await reply.text();
      },
    };
    // The first of each loads code, or starts a thread.
    await worstWaits(probes, () => sleep(IDLE_MS / 2));
    const rows: Row[] = [{ Races: "None", ...(await worstWaits(probes, () => sleep(IDLE_MS))) }];
    const isLater = await lobbies.offers("pacer-races");
    const sudokus: GameId[] = isLater ? GAME_IDS.filter((game) => game !== "onda") : ["arrow-sudoku"];
    for (const [name, games] of Object.entries<GameId[]>({ ONDA: ["onda"], Sudokus: sudokus })) {
      for (const hasPacer of isLater ? [false, true] : [false]) {
        const waits = await worstWaits(probes, await prepare(url, lobbies, games, hasPacer));
        rows.push({ Races: `${name}, ${hasPacer ? "with a pacer" : "in pairs"}`, ...waits });
      }
    }
    return rows;
  } finally {
    lobbies.leave();
  }
}

export function run(): Promise<void> {
  return withBench(async (bench) => {
    for (const database of DATABASES) {
      const title = await bench.conditions(`${database}: the worst waits while ${RACES} expert races start at once`);
      printTable(title, await bench.on(database, measure, { ...DEFAULT_LIMITS, ADMIN_TOKEN }));
    }
  });
}
