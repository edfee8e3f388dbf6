import { onda as ondaGame } from "@dawnboard/engine/onda";
import { arrowSudoku } from "@dawnboard/engine/sudoku";
import { expect, test } from "vitest";
import { openConsole } from "../support/browser/admin-page.ts";
import { DESKTOP, PHONE } from "../support/browser/devices.ts";
import { openOnda } from "../support/browser/onda-daily.ts";
import { pauseBetweenPresses, pressInRealTime, pressTwice } from "../support/browser/presses.ts";
import { answersFor, mistaken, openSudoku } from "../support/browser/sudoku-page.ts";
import { eventually, inChromium } from "../support/browser/suite-browser.ts";
import { movesFor, startOnda } from "../support/onda-moves.ts";
import { ADMIN_TOKEN } from "../support/settings.ts";

const SUDOKU = "/practice/arrow-sudoku/12";
const { answers } = answersFor(arrowSudoku.generate(12).board);
const [first, second] = answers;
const POINTERS = [
  ["touch", PHONE, "tap"],
  ["mouse", DESKTOP, "click"],
] as const;

inChromium(
  "one intended press",
  (suite) => {
    const { server } = suite;
    const newDevice = async (options?) => pressInRealTime(await suite.newDevice(options));

    test.each(POINTERS)("by %s enters one digit and buys one hint, and fast play counts", async (by, device, press) => {
      const sudoku = await openSudoku(await newDevice(device), SUDOKU);
      const alike = answers.filter(({ digit }) => digit === first.digit).slice(0, 3);
      const entered = () => sudoku.cellsWith('[aria-label*="correct"]');
      await sudoku.cell(first.cell)[press]();
      await pressTwice(sudoku.key(first.digit), by);
      expect(await entered()).toEqual([first.cell]);

      for (const { cell, digit } of alike.slice(1)) {
        await sudoku.cell(cell)[press]();
        await sudoku.key(digit)[press]();
      }
      expect(await entered()).toHaveLength(3);
      await pressTwice(sudoku.button("Undo"), by);
      expect(await entered()).toEqual([first.cell]);

      await pressTwice(sudoku.button("Hint"), by);
      await pressTwice(sudoku.button("Explain"), by);
      expect(await sudoku.tally()).toBe("0 mistakes · 2 hints");
    });

    test.each(POINTERS)("by %s places a stone, and one after a pause takes it back", async (by, device, press) => {
      const [stone] = movesFor(ondaGame.generate(12).board).solution;
      const onda = await openOnda(await newDevice(device), "/practice/onda/12");
      await onda.stone(stone.value)[press]();
      await pressTwice(onda.cell(stone.cell), by);
      expect(await onda.placed()).toMatchObject([{ cell: stone.cell, value: stone.value }]);
      await onda.cell(stone.cell)[press]();
      expect(await onda.placed()).toEqual([]);
    });

    test("by touch counts once as the finger lifts, however long it rested, and not if it slid away", async () => {
      const sudoku = await openSudoku(await newDevice(PHONE), SUDOKU);
      const devtools = await sudoku.page.context().newCDPSession(sudoku.page);
      const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      const entered = () => sudoku.cellsWith('[aria-label*="correct"]');
      await sudoku.cell(first.cell).tap();
      const { x, y } = await sudoku.key(first.digit).boundingBox();
      const spot = { x: x + 15, y: y + 15 };

      await touch("touchStart", spot);
      await touch("touchMove", { ...spot, y: y - 60 });
      await touch("touchEnd");
      await pauseBetweenPresses();
      expect(await entered()).toEqual([]);

      await touch("touchStart", spot);
      await pauseBetweenPresses();
      expect(await entered()).toEqual([]);
      await touch("touchEnd");
      await pauseBetweenPresses();
      expect(await entered()).toEqual([first.cell]);
    });

    test("of a key counts once, held or doubled, and a click leaves the keys with the board", async () => {
      const sudoku = await openSudoku(await newDevice(), SUDOKU);
      const hold = async (key) => {
        for (let repeat = 0; repeat < 5; repeat++) await sudoku.page.keyboard.down(key);
        await sudoku.page.keyboard.up(key);
      };
      const mode = () => sudoku.page.locator(".sudoku-keys").getAttribute("data-mode");
      await sudoku.cell(second.cell).click();
      await sudoku.key(mistaken(second).digit).click();
      await sudoku.press("Space", "Space");
      expect([await mode(), await sudoku.label(second.cell)]).toEqual(["corner", expect.stringContaining("wrong")]);

      await sudoku.button("Explain").click();
      await sudoku.button("Answer").click();
      await sudoku.press("1");
      await hold("Space");
      expect([await mode(), await sudoku.tally()]).toEqual(["digit", "1 mistake · 1 hint"]);

      await pressTwice(sudoku.button("Explain"), "Enter");
      await sudoku.button("Answer").click();
      await sudoku.button("Hint").focus();
      await hold("Enter");
      expect(await sudoku.tally()).toBe("1 mistake · 3 hints");

      const resume = sudoku.button("Resume");
      await pressTwice(sudoku.button("Pause"), "Enter", () => resume.waitFor());
      expect(await resume.isVisible()).toBe(true);
    });

    test.each(POINTERS)("by %s approves one held result, though the next takes its place", async (by, device) => {
      for (let held = 0; held < 3; held++) {
        const { attempt, solution } = await startOnda(server.url);
        await attempt.play(0, solution);
      }
      const admin = await openConsole(await newDevice(device), "/admin/held");
      const rows = admin.locator(".review-row");
      const approve = rows.getByRole("button", { name: "Approve" }).first();
      // The first ruling brings a notice, which moves the rows.
      await approve.click();
      await admin.getByText("1 result changed").waitFor();
      const waiting = by === "touch" ? 2 : 3;
      await eventually(() => rows.count()).toBe(waiting);
      await pauseBetweenPresses();

      const rulings: string[] = [];
      admin.on("request", (request) => request.method() !== "GET" && rulings.push(request.url()));
      await pressTwice(approve, by, () => eventually(() => rows.count()).toBe(waiting - 1));
      expect(rulings).toHaveLength(1);
    });
  },
  { ADMIN_TOKEN, MIN_MS_PER_MOVE: "300" },
);
