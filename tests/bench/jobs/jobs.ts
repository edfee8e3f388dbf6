import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { DIFFICULTIES, GAME_IDS } from "@dawnboard/engine";
import { SCHEDULE_LIMITS } from "@dawnboard/protocol";
import writeXlsxFile from "write-excel-file/node";
import { ADMIN_TOKEN } from "../../support/settings.ts";
import { tokenOf } from "../http/players.ts";
import { DAYS_OF_PLAY, RESULTS } from "./site.ts";

const DAY_MS = 86_400_000;
const { rows: ROWS } = SCHEDULE_LIMITS;

export interface Job {
  name: string;
  run(url: string): Promise<Buffer>;
  /** Looked at once the prober has stopped, since reading a long reply would hold that up. */
  isRight(reply: Buffer): boolean;
}

async function ask(url: string, path: string, init: RequestInit = {}, token = ADMIN_TOKEN): Promise<Buffer> {
  const response = await fetch(`${url}/api/v1${path}`, { ...init, headers: { authorization: `Bearer ${token}` } });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}

export function backUp(url: string): Promise<Buffer> {
  return ask(url, "/admin/backup");
}

/** Until every change has reached the leaderboards. */
export async function untilRanked(url: string): Promise<void> {
  const read = async (): Promise<string> =>
    (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } })).text();
  for (let text = await read(); !/^dawnboard_ranking_backlog 0$/m.test(text); text = await read()) {
    if (!text.includes("dawnboard_ranking_backlog")) throw new Error(`/metrics answered ${text}`);
    await sleep(200);
  }
}

/** Every game on each day, `firstDay` days from now. One day in 25 is hard and one expert, which take longest to make. */
function rowsOf(firstDay: number, seed: string): string[][] {
  const rows = Array.from({ length: ROWS }, (_, nth) => {
    const day = Math.floor(nth / GAME_IDS.length);
    const date = new Date(Date.now() + (firstDay + day) * DAY_MS).toISOString().slice(0, 10);
    const difficulty = DIFFICULTIES[day % 25] ?? DIFFICULTIES[day % 2];
    return [date, `${GAME_IDS[nth % GAME_IDS.length]}`, `${difficulty}`, `${seed} ${nth}`, `Puzzle ${nth}`];
  });
  return [["date", "game", "difficulty", "seed", "title"], ...rows];
}

async function scheduleJobs(): Promise<Job[]> {
  const csvOf = (rows: string[][]): Buffer => Buffer.from(rows.join("\n"));
  const csv = csvOf(rowsOf(2, "first"));
  const workbook = await writeXlsxFile(rowsOf(2, "second")).toBuffer();
  const send = (path: string, file: Buffer) => (url: string) =>
    ask(url, `/admin/schedule${path}`, { method: "POST", body: new Uint8Array(file) });
  const has = (action: string) => (reply: Buffer) => JSON.parse(String(reply))[action] === ROWS;
  const isWhole = (reply: Buffer): boolean => JSON.parse(String(reply)).rows.length === ROWS;
  return [
    { name: "Preview 5,000 rows of CSV", run: send("/preview", csv), isRight: isWhole },
    { name: "Then apply them", run: send("", csv), isRight: has("add") },
    { name: "Replace them from a workbook, with no preview", run: send("", workbook), isRight: has("replace") },
  ];
}

function countOf(part: string, reply: Buffer): number {
  return String(reply).split(part).length - 1;
}

async function setBan(url: string, method: "POST" | "DELETE"): Promise<Buffer> {
  const { id } = JSON.parse(String(await ask(url, "/me", {}, tokenOf(0)))).player;
  return ask(url, `/admin/players/${id}/ban`, { method, body: method === "POST" ? "{}" : undefined });
}

/** In an order in which each finds what it needs. `crowded` is the daily that everyone solved. */
export async function jobsOn(crowded: string): Promise<Job[]> {
  const challenge = `/admin/challenges/${crowded}`;
  const thenRanked = async (url: string, change: Promise<Buffer>): Promise<Buffer> => {
    await change;
    await untilRanked(url);
    return ask(url, `/challenges/${crowded}/leaderboard`, {}, tokenOf(1));
  };
  const ranks = (total: number) => (reply: Buffer) => JSON.parse(String(reply)).total === total;
  return [
    ...(await scheduleJobs()),
    {
      name: "Export 10,000 results",
      run: (url) => ask(url, `${challenge}/results.csv`),
      isRight: (reply) => countOf('"ranked"', reply) === RESULTS,
    },
    {
      name: "Open them in the console",
      run: (url) => ask(url, `${challenge}/summary`).then(() => ask(url, `${challenge}/results`)),
      isRight: ranks(RESULTS),
    },
    {
      name: "Download their archive",
      run: (url) => ask(url, `/challenges/${crowded}/archive`),
      isRight: (reply) => reply.includes(`{"type":"end","attempts":${RESULTS},`),
    },
    { name: "Back up", run: backUp, isRight: (reply) => String(gunzipSync(reply)).endsWith("\nend\n") },
    {
      name: "Export an account with a year of play",
      run: (url) => ask(url, "/me/export", {}, tokenOf(0)),
      isRight: (reply) => countOf('{"type":"attempt"', reply) === 2 * DAYS_OF_PLAY + 1,
    },
    { name: "Ban it", run: (url) => thenRanked(url, setBan(url, "POST")), isRight: ranks(RESULTS - 1) },
    { name: "Lift the ban", run: (url) => thenRanked(url, setBan(url, "DELETE")), isRight: ranks(RESULTS) },
    {
      name: "Delete it",
      run: (url) => thenRanked(url, ask(url, "/me", { method: "DELETE" }, tokenOf(0))),
      isRight: ranks(RESULTS - 1),
    },
    {
      name: "Void the daily with 10,000 results",
      run: (url) => thenRanked(url, ask(url, `${challenge}/void`, { method: "POST", body: '{"reason":"Leaked"}' })),
      isRight: ranks(0),
    },
    {
      name: "Lift the void, which ranks them again",
      run: (url) => thenRanked(url, ask(url, `${challenge}/void`, { method: "DELETE" })),
      isRight: ranks(RESULTS - 1),
    },
  ];
}
