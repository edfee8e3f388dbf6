import { expect, test } from "vitest";
import { PHONE } from "../support/browser/devices.ts";
import { startOndaDaily } from "../support/browser/onda-daily.ts";
import { eventually, inChromium } from "../support/browser/suite-browser.ts";
import { DAY, HOUR, SECOND } from "../support/clock.ts";
import { startOnda } from "../support/onda-moves.ts";

inChromium(
  "the daily",
  ({ server, newDevice }) => {
    test("a newcomer plays by touch and finds their name on the leaderboard with the exact score", async () => {
      const rival = await startOnda(server.url);
      server.clock.advance(10 * SECOND);
      await rival.attempt.play(0, rival.solution);

      const { onda, attempt, solution, wrong, parMs } = await startOndaDaily(await newDevice(PHONE));
      await onda.place([wrong()], "tap");
      await onda.cell(wrong().cell).tap();
      server.clock.advance(parMs + SECOND);
      await onda.place(solution, "tap");

      const par = parMs / SECOND;
      expect(await onda.scoreSheet()).toEqual([
        "Solved 1,000",
        "1 mistake × 60 −60",
        "0 hints × 150 0",
        `0:${par + 1} 1 s past 0:${par} × 1.5 −1.5`,
        "Rounded up +0.5",
        "Score 939",
      ]);
      await onda.button("Change your name").click();
      await onda.page.getByRole("textbox").fill("<b>Zoë</b>");
      await onda.button("Save").click();
      await eventually(() => onda.ownStanding()).toContain("<b>Zoë</b>");

      await onda.link("Today’s challenges").click();
      await onda.page.getByText(`Solved in 0:${par + 1} · 939 points`).waitFor();
      await onda.link("Leaderboard").first().click();
      expect(await onda.ownStanding()).toBe(`2 <b>Zoë</b> YOU 1 mistake 0:${par + 1} 939`);
      const { entries } = await server.visitor.leaderboard(attempt.challengeId);
      expect(entries[1]).toMatchObject({ player: { name: "<b>Zoë</b>" }, score: 939 });
    });

    test("a solve that is too fast is held, the player is told, and the board can be played again", async () => {
      const { onda, attempt, solution } = await startOndaDaily(await newDevice());
      await onda.place(solution);
      await onda.page.getByText("held off the leaderboard").waitFor();

      await onda.link("Play again as practice").click();
      await onda.place(solution);
      expect((await onda.scoreSheet()).slice(0, 2)).toEqual(["Solved 1,000", "0 mistakes × 60 0"]);
      expect((await server.visitor.leaderboard(attempt.challengeId)).total).toBe(0);
    });

    test("a finish after the grace hour is scored, and said to be unranked", async () => {
      const { onda, solution } = await startOndaDaily(await newDevice());
      server.clock.advance(14 * HOUR);
      await onda.place(solution);
      expect((await onda.scoreSheet()).at(-1)).toBe("Score 50");
      await onda.page.getByText("a score but no rank").waitFor();
    });

    test("giving up asks first, and shows the solution only once the challenge is final", async () => {
      const { onda, solution } = await startOndaDaily(await newDevice());
      await onda.button("Give up").click();
      await onda.button("Keep playing").click();
      await onda.place([solution[0]]);
      expect(await onda.placed()).toHaveLength(1);
      await onda.giveUp();
      await onda.page.getByText("The solution will be here").waitFor();

      server.clock.advance(DAY);
      await onda.page.reload();
      await eventually(() => onda.page.getByRole("gridcell", { name: "holds a stone" }).count()).toBe(solution.length);
    });

    test("a board still in ranked play cannot be opened as practice", async () => {
      const { onda, attempt } = await startOndaDaily(await newDevice());
      await onda.page.goto(`/challenges/${attempt.challengeId}/practice`);
      await onda.saved();
      expect(new URL(onda.page.url()).pathname).toBe(`/challenges/${attempt.challengeId}`);
    });

    test("the home screen counts down by the server's clock, and turns to the new day by itself", async () => {
      const page = await (await newDevice()).newPage();
      await page.goto("/");
      expect(await page.getByRole("timer").innerText()).toMatch(/^(12:00:00|11:5\d:\d\d)$/);
      server.clock.advance(12 * HOUR - SECOND);
      await page.reload();
      await page.getByRole("heading", { name: "Wednesday" }).waitFor();
      server.clock.advance(SECOND);
      await page.getByRole("heading", { name: "Thursday" }).waitFor();
    });
  },
  { MIN_MS_PER_MOVE: "300" },
);
