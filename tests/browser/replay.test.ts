import { expect, test } from "vitest";
import { PHONE } from "../support/browser/devices.ts";
import { OndaPage } from "../support/browser/onda-page.ts";
import { eventually, inChromium } from "../support/browser/suite-browser.ts";
import { DAY, SECOND } from "../support/clock.ts";
import { GIVE_UP, startOnda } from "../support/onda-moves.ts";
import { newRace } from "../support/races.ts";

inChromium("replays and ghosts", ({ server, newDevice }) => {
  test("a visitor waits for the day to end, watches a solve, then beats its ghost", async () => {
    const { attempt, solution, regrets } = await startOnda(server.url);
    const moves = [...regrets(5), ...solution];
    const { challengeId } = attempt.started;
    server.clock.advance(20 * SECOND);
    await attempt.play(0, moves);

    const page = await (await newDevice(PHONE)).newPage();
    const onda = new OndaPage(page);
    const caption = () => page.locator("figcaption b").innerText();
    await page.clock.install();
    await page.goto(`/challenges/${challengeId}/replay/${attempt.guest.player.id}`);
    await page.getByRole("heading", { name: "Not yet" }).waitFor();
    server.clock.advance(DAY);
    await page.reload();

    await onda.button("Next move").tap();
    await eventually(caption).toBe(`Move 1 of ${moves.length}`);
    await page.getByRole("slider").fill("20");
    await eventually(caption).toBe("Solved");
    await page.getByRole("button", { name: "Speed" }).tap();
    await page.getByRole("button", { name: /Speed\s*2×/ }).waitFor();
    await onda.button("Play").tap();
    await onda.button("Pause").tap();
    await eventually(caption).toMatch(/^Move/);
    await onda.button("Play").tap();
    await eventually(async () => page.clock.fastForward(5 * SECOND).then(caption)).toBe("Solved");

    await onda.link("Race this ghost").tap();
    await page.getByText("never rated").waitFor();
    await onda.button("Start").tap();
    const ghost = page.getByRole("listitem").filter({ hasText: "Recording" });
    await ghost.waitFor();
    await page.clock.fastForward(20 * SECOND);
    await eventually(() => ghost.innerText()).toContain("0:20");
    await onda.place(solution, "tap");
    await page.getByText("You beat the recording").waitFor();
    expect((await server.visitor.leaderboard(challengeId)).total).toBe(1);
  });

  test("a finished race is replayed with both sides on one clock", async () => {
    const { code, ann, bob, solution, wrong } = await newRace(server);
    server.clock.advance(5 * SECOND);
    ann.socket.send({ type: "moves", from: 0, moves: solution });
    await ann.socket.next("ack");
    server.clock.advance(5 * SECOND);
    bob.socket.send({ type: "moves", from: 0, moves: [wrong(), GIVE_UP] });
    await bob.socket.room(({ phase }) => phase === "finished");

    const page = await (await newDevice(PHONE)).newPage();
    const captions = () => page.locator("figcaption b").allInnerTexts();
    await page.goto(`/race/${code}`);
    await page.getByRole("link", { name: "Watch the replay" }).tap();
    await page.getByRole("slider").fill("6");
    await eventually(captions).toEqual(["Solved", "Move 1 of 2"]);
    await page.getByRole("slider").fill("10");
    await eventually(captions).toEqual(["Solved", "Gave up"]);
  });
});
