// The time to a playable daily, and from a tap to its paint, in a slowed Chromium.
import { loadavg } from "node:os";
import type { Browser, BrowserContext, Locator, Page } from "playwright-core";
import { PHONE } from "../../support/browser/devices.ts";
import { startOndaDaily } from "../../support/browser/onda-daily.ts";
import { startSudokuDaily } from "../../support/browser/sudoku-page.ts";
import { launchChromium } from "../../support/chromium.ts";
import { median, printTable, quantile } from "../figures.ts";
import { withBench } from "../harness/bench.ts";

const SLOWDOWN = 4;
const LOADS = 7;
const TAPS = 30;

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

interface Subject {
  page: Page;
  /** The cell that each tap changes. */
  cell: number;
  /** Does whatever comes before the `nth` tap, and gives what to tap. */
  aim(nth: number): Promise<Locator>;
}

interface Timings {
  loads: number[];
  taps: number[];
}

async function bareButton(device: BrowserContext): Promise<Subject> {
  const page = await device.newPage();
  await page.goto("/");
  return { page, cell: 0, aim: async () => page.getByRole("button") };
}

/** Drops a stone and takes it back, in turn. */
async function ondaStone(device: BrowserContext): Promise<Subject> {
  const { onda, solution } = await startOndaDaily(device);
  const [{ cell, value }] = solution;
  const aim = async (nth: number): Promise<Locator> => {
    const stone = onda.stone(value);
    if (nth % 2 === 0 && (await stone.getAttribute("aria-pressed")) !== "true") await stone.tap();
    return onda.cell(cell);
  };
  return { page: onda.page, cell, aim };
}

/** Enters a digit and undoes it, in turn. */
async function sudokuDigit(device: BrowserContext): Promise<Subject> {
  const { sudoku, answers } = await startSudokuDaily(device);
  const [{ cell, digit }] = answers;
  const aim = async (nth: number): Promise<Locator> => {
    if (nth === 0) await sudoku.cell(cell).tap();
    else await sudoku.saved();
    return nth % 2 === 0 ? sudoku.key(digit) : sudoku.button("Undo");
  };
  return { page: sudoku.page, cell, aim };
}

async function time(browser: Browser, baseURL: string, open: typeof bareButton): Promise<Timings> {
  const device = await browser.newContext({ ...PHONE, baseURL, locale: "en-GB", serviceWorkers: "block" });
  await device.addInitScript(`{${STOPWATCH}}`);
  const { page, cell, aim } = await open(device);
  const devtools = await device.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const timings: Timings = { loads: [], taps: [] };
  const address = page.url();
  for (let nth = 0; nth < LOADS; nth++) {
    await page.goto("about:blank");
    await devtools.send("Network.clearBrowserCache");
    await page.goto(address);
    timings.loads.push(await page.evaluate<number>("playable"));
  }
  for (let nth = 0; nth < TAPS; nth++) {
    const target = await aim(nth);
    await page.evaluate(`timeNextTap(${cell})`);
    await target.tap();
    timings.taps.push(await page.evaluate<number>("tapped"));
  }
  await device.close();
  return timings;
}

export async function run(): Promise<void> {
  const title = `CPU slowed ${SLOWDOWN} times, ${LOADS} loads, ${TAPS} taps. Load average before: ${loadavg()[0]?.toFixed(1)}.`;
  await withBench(async (bench) => {
    const browser = await launchChromium();
    try {
      const bare = await bench.baseline("bare-page", ({ url }) => time(browser, url, bareButton));
      const games = await bench.dawnboard(async ({ url }) => ({
        ONDA: await time(browser, url, ondaStone),
        "Arrow Sudoku": await time(browser, url, sudokuDigit),
      }));
      const rows = Object.entries({ "One button": bare, ...games }).map(([name, { loads, taps }]) => ({
        Page: name,
        "Playable, median ms": median(loads),
        "Playable ÷ baseline": median(loads) / median(bare.loads),
        "Tap to paint, median ms": median(taps),
        "Tap to paint, p90 ms": quantile(taps, 0.9),
        "Tap ÷ baseline": median(taps) / median(bare.taps),
      }));
      printTable(title, rows);
    } finally {
      await browser.close();
    }
  });
}
