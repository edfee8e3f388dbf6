import type { OndaBoard } from "@dawnboard/engine/onda";
import { type Arrow, type ArrowBoard, columnOf, rowOf } from "@dawnboard/engine/sudoku";
import type { Attempt } from "@dawnboard/protocol";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { startOndaDaily } from "../support/browser/onda-daily.ts";
import { OndaPage } from "../support/browser/onda-page.ts";
import type { PlayPage } from "../support/browser/play-page.ts";
import { answersFor, mistaken, SudokuPage, startSudokuDaily } from "../support/browser/sudoku-page.ts";
import { eventually, inChromium } from "../support/browser/suite-browser.ts";
import { movesFor, overshootOn } from "../support/onda-moves.ts";

async function tabTo(target: Locator) {
  await target.waitFor();
  const focused = target.and(target.page().locator(":focus-visible"));
  for (let presses = 0; presses < 30 && (await focused.count()) === 0; presses++) {
    await target.page().keyboard.press("Tab");
  }
  expect(await focused.count(), `Tab reaches ${target}`).toBe(1);
}

async function startByKeyboard(tab: PlayPage, gameName: string) {
  const { page } = tab;
  await page.goto("/");
  await tabTo(page.getByRole("region", { name: gameName }).getByRole("link", { name: "Play" }));
  await page.keyboard.press("Enter");
  await tabTo(tab.button("Start"));
  const [reply] = await Promise.all([page.waitForResponse(/\/attempts(\?|$)/), page.keyboard.press("Enter")]);
  await tabTo(page.locator('.play [data-cell][tabindex="0"]'));
  return ((await reply.json()) as Attempt).board;
}

/** From Chromium's accessibility tree, which is what a screen reader is given. */
async function announced(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send("Runtime.evaluate", { expression: "document.activeElement" });
  const { objectId } = result;
  const { nodes } = await devtools.send("Accessibility.getPartialAXTree", { objectId, fetchRelatives: false });
  await devtools.detach();
  return `${nodes[0]?.role?.value}: ${nodes[0]?.name?.value}`;
}

const placeOf = (cell: number) => `${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;

inChromium("playing without a pointer, sight or colour", ({ newDevice }) => {
  test("ONDA goes from the home screen to its result by keyboard, and each stone is announced", async () => {
    const onda = new OndaPage(await (await newDevice()).newPage());
    const { board, solution } = movesFor((await startByKeyboard(onda, "ONDA")) as OndaBoard);
    for (const [index, { cell, value }] of solution.entries()) {
      const [row, column] = [Math.floor(cell / board.size), cell % board.size];
      const walk = [...Array(row).fill("ArrowDown"), ...Array(column).fill("ArrowRight")];
      for (const key of [`Digit${value}`, "Control+Home", ...walk, "Enter"]) await onda.page.keyboard.press(key);
      if (index > 0) continue;
      await eventually(() => announced(onda.page)).toBe(
        `gridcell: Row ${row + 1}, column ${column + 1}, needs ${Number(board.targets[cell]) - value}, holds a stone of ${value}`,
      );
    }
    expect((await onda.scoreSheet()).at(-1)).toBe("Score 1,000");
    await tabTo(onda.link("Play again as practice"));
  });

  test("Arrow Sudoku does too, and a cell announces its position, notes, value and arrow", async () => {
    const sudoku = new SudokuPage(await (await newDevice()).newPage());
    const { board, solution, answers } = answersFor((await startByKeyboard(sudoku, "Arrow Sudoku")) as ArrowBoard);
    const { circle, path } = board.arrows.find(({ path }) => board.givens[path[0] as number] === ".") as Arrow;
    const cell = path[0] as number;
    const place = `gridcell: Row ${placeOf(cell)}`;
    const arrow = `cell 1 of ${path.length} on arrow \\d+ from row ${placeOf(circle).replace(",", "")}`;

    await sudoku.type([{ cell, digit: 3 }], "Control+");
    await sudoku.press("Shift+Digit5");
    await eventually(() => announced(sudoku.page)).toMatch(
      new RegExp(`^${place}, empty, centre notes 3, corner notes 5, .*${arrow}`),
    );
    await sudoku.press(`Digit${solution[cell]}`);
    await eventually(() => announced(sudoku.page)).toMatch(
      new RegExp(`^${place}, ${solution[cell]}, correct, .*${arrow}`),
    );
    await sudoku.type(answers.filter((answer) => answer.cell !== cell));
    expect((await sudoku.scoreSheet()).at(-1)).toBe("Score 1,000");
    await tabTo(sudoku.link("Play again as practice"));
  });

  test("an overshot cell, and no other, has stripes and a minus sign", async () => {
    const { onda, board } = await startOndaDaily(await newDevice());
    await onda.place([overshootOn(board)]);
    await eventually(() => onda.message()).toContain("overshoots");
    const isOvershot = (await onda.cellLabels()).map((label) => label?.includes("overshot"));
    const needs = await onda.page.locator(".play .onda-need").allTextContents();
    const fills = await onda.page.evaluate<string[]>(
      `[...document.querySelectorAll(".play .onda-need")].map((water) => getComputedStyle(water).backgroundImage)`,
    );
    expect(new Set(isOvershot)).toEqual(new Set([true, false]));
    expect(needs.map((need) => need.startsWith("−"))).toEqual(isOvershot);
    expect(fills.map((fill) => fill.startsWith("repeating-linear-gradient"))).toEqual(isOvershot);
  });

  test("a wrong digit is crossed, and a right one is not", async () => {
    const { sudoku, answers } = await startSudokuDaily(await newDevice());
    await sudoku.type([answers[0], mistaken(answers[1])]);
    await eventually(() => sudoku.label(answers[1].cell)).toContain("wrong");
    const sign = sudoku.page.locator(".play .sudoku-sign");
    expect(await sign.count()).toBe(1);
    expect(await sign.evaluate((path) => path.ownerDocument.defaultView?.getComputedStyle(path).stroke)).toMatch(
      /^rgb/,
    );
    const [mark, cell] = [await sign.boundingBox(), await sudoku.cell(answers[1].cell).boundingBox()];
    if (!mark || !cell) throw new Error("The sign is not drawn.");
    expect(mark.height).toBeGreaterThan(cell.height / 2);
    expect(Math.hypot(mark.x - cell.x, mark.y - cell.y)).toBeLessThan(cell.width / 2);
  });
});
