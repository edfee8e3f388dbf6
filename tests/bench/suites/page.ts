// The time to a playable daily, and from a tap to its paint, in a slowed Chromium.
import { loadavg } from "node:os";
import { solve } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import type { OndaBoard } from "@dawnboard/engine/onda";
import type { SudokuBoard } from "@dawnboard/engine/sudoku";
import type { Browser, BrowserContext, CDPSession, Locator, Page } from "playwright-core";
import { Admin } from "../../support/admin.ts";
import { PHONE } from "../../support/browser/devices.ts";
import { OndaPage } from "../../support/browser/onda-page.ts";
import { SudokuPage } from "../../support/browser/sudoku-page.ts";
import { launchChromium } from "../../support/chromium.ts";
import { movesFor } from "../../support/onda-moves.ts";
import { ADMIN_TOKEN } from "../../support/settings.ts";
import { median, printTable, quantile } from "../figures.ts";
import { withBench } from "../harness/bench.ts";

const SLOWDOWN = 4;
const LOADS = 5;
const ROUNDS = 4;
const TAPS_A_ROUND = 12;
/** Not counted, so that every counted tap comes hard on another, with its animation and its reply. */
const LEADING_TAPS = 4;
/** A hard board in every game, which in ONDA is 8×8. */
const LEVEL = 40;

/** Runs in the page. A message posted from an animation frame arrives once that frame has been painted. */
const STOPWATCH = `
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    port2.postMessage(null);
  }));
  const seen = (isSo) => new Promise((resolve, reject) => {
    setTimeout(reject, 20000, new Error("The page never showed the change."));
    const watcher = new MutationObserver(() => isSo() && (watcher.disconnect(), resolve()));
    watcher.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  window.playable = seen(() => document.querySelector(".play [data-cell]")).then(painted);
  window.timeNextTap = (index) => {
    const cell = document.querySelector('.play [data-cell="' + index + '"]');
    const reading = () => cell.getAttribute("aria-label") ?? cell.textContent;
    const before = reading();
    const touched = new Promise((resolve) => addEventListener("pointerdown", resolve, { capture: true, once: true }));
    window.tapped = seen(() => reading() !== before).then(painted).then(async (end) => end - (await touched).timeStamp);
  };`;

interface Tap {
  target: Locator;
  /** The cell that it changes. */
  cell: number;
}

interface Subject {
  page: Page;
  /** Does whatever comes before the `nth` tap of a round. */
  aim(nth: number): Promise<Tap>;
}

interface Contender extends Subject {
  name: string;
  devtools: CDPSession;
  loads: number[];
  taps: number[];
}

type Open = (device: BrowserContext) => Promise<Subject>;

async function bareButton(device: BrowserContext): Promise<Subject> {
  const page = await device.newPage();
  await page.goto("/");
  return { page, aim: async () => ({ target: page.getByRole("button"), cell: 0 }) };
}

/** Drops two stones and takes them back. Two quick taps on one cell would be a double press. */
async function ondaStone(device: BrowserContext): Promise<Subject> {
  const onda = new OndaPage(await device.newPage());
  const { board } = await onda.startDaily("ONDA");
  const [first, second] = movesFor(board as OndaBoard).solution;
  const aim = async (nth: number): Promise<Tap> => {
    const { cell, value } = nth % 2 === 0 ? first : second;
    const stone = onda.stone(value);
    if (nth % 4 < 2 && (await stone.getAttribute("aria-pressed")) !== "true") await stone.tap();
    return { target: onda.cell(cell), cell };
  };
  return { page: onda.page, aim };
}

/** Enters a digit and undoes it, in turn. */
function sudokuDigit(game: "arrow-sudoku" | "killer-sudoku", name: string): Open {
  return async (device) => {
    const sudoku = new SudokuPage(await device.newPage());
    const board = (await sudoku.startDaily(name)).board as SudokuBoard;
    const cell = board.givens.indexOf(".");
    const digit = Number((solve(GAMES[game], board).solution as string)[cell]);
    const aim = async (nth: number): Promise<Tap> => {
      if (nth === 0) await sudoku.cell(cell).tap();
      else await sudoku.saved();
      return { target: nth % 2 === 0 ? sudoku.key(digit) : sudoku.button("Undo"), cell };
    };
    return { page: sudoku.page, aim };
  };
}

async function enter(browser: Browser, baseURL: string, name: string, open: Open): Promise<Contender> {
  const device = await browser.newContext({ ...PHONE, baseURL, locale: "en-GB", serviceWorkers: "block" });
  await device.addInitScript(`{${STOPWATCH}}`);
  const subject = await open(device);
  return { ...subject, name, devtools: await device.newCDPSession(subject.page), loads: [], taps: [] };
}

async function timeLoad({ page, devtools, loads }: Contender): Promise<void> {
  const address = page.url();
  await page.goto("about:blank");
  await devtools.send("Network.clearBrowserCache");
  await page.goto(address);
  loads.push(await page.evaluate<number>("playable"));
}

async function timeTaps({ page, aim, taps }: Contender): Promise<void> {
  for (let nth = 0; nth < LEADING_TAPS + TAPS_A_ROUND; nth++) {
    const { target, cell } = await aim(nth);
    await page.evaluate(`timeNextTap(${cell})`);
    await target.tap();
    const ms = await page.evaluate<number>("tapped");
    if (nth >= LEADING_TAPS) taps.push(ms);
  }
}

/** So that a busy moment on the machine falls on all. Only the page in turn is slowed, since slowing takes a core. */
async function takeTurns(all: Contender[], rounds: number, time: (one: Contender) => Promise<void>): Promise<void> {
  for (let round = 0; round < rounds; round++) {
    for (const contender of all) {
      await contender.devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await time(contender);
      await contender.devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    }
  }
}

async function compare(browser: Browser, bareUrl: string, url: string): Promise<Record<string, string | number>[]> {
  const date = new Date().toISOString().slice(0, 10);
  for (const game of ["onda", "arrow-sudoku", "killer-sudoku"]) await new Admin(url).seed({ game, date, level: LEVEL });
  const bare = await enter(browser, bareUrl, "One button", bareButton);
  const all = [
    bare,
    await enter(browser, url, "ONDA", ondaStone),
    await enter(browser, url, "Arrow Sudoku", sudokuDigit("arrow-sudoku", "Arrow Sudoku")),
    await enter(browser, url, "Killer Sudoku", sudokuDigit("killer-sudoku", "Killer Sudoku")),
  ];
  await takeTurns(all, LOADS, timeLoad);
  await takeTurns(all, ROUNDS, timeTaps);
  return all.map(({ name, loads, taps }) => ({
    Page: name,
    "Playable, median ms": median(loads),
    "Playable ÷ baseline": median(loads) / median(bare.loads),
    "Tap to paint, median ms": median(taps),
    "Tap to paint, p90 ms": quantile(taps, 0.9),
    "Tap ÷ baseline": median(taps) / median(bare.taps),
  }));
}

export async function run(): Promise<void> {
  const title = `CPU slowed ${SLOWDOWN} times, ${LOADS} loads, ${ROUNDS * TAPS_A_ROUND} taps. Load average before: ${loadavg()[0]?.toFixed(1)}.`;
  await withBench(async (bench) => {
    const browser = await launchChromium();
    try {
      const rows = await bench.baseline("bare-page", (bare) =>
        bench.dawnboard(({ url }) => compare(browser, bare.url, url), { ADMIN_TOKEN }),
      );
      printTable(title, rows);
    } finally {
      await browser.close();
    }
  });
}
