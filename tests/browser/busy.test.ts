import { expect, test } from "vitest";
import { PHONE } from "../support/browser/devices.ts";
import { OndaPage } from "../support/browser/onda-page.ts";
import { pressTwice } from "../support/browser/presses.ts";
import { eventually, inChromium } from "../support/browser/suite-browser.ts";

const BUSY = { status: 503, headers: { "retry-after": "5" }, json: { error: { code: "busy" } } };
const PAST_THE_WAIT_MS = 7000;

inChromium("a crowded server in the browser", ({ newDevice }) => {
  test("a newcomer is asked to wait, and their clock starts once, and only if they stay", async () => {
    const device = await newDevice(PHONE);
    await device.clock.install();
    let refused: RegExp | null = /./;
    let starts = 0;
    await device.route("**/api/**", (route) => {
      const url = route.request().url();
      if (refused?.test(url)) return route.fulfill(BUSY);
      if (url.includes("/attempts?")) starts++;
      return route.continue();
    });
    const onda = new OndaPage(await device.newPage());
    const { page } = onda;
    const announced = async () => (await page.getByRole("alert").allTextContents()).join(" ");
    const play = page.getByRole("region", { name: "ONDA" }).getByRole("link", { name: "Play" });

    await page.goto("/");
    await eventually(announced).toMatch(/^One moment.*The server is busy.*keeps trying by itself/);
    refused = /\/attempts\?/;
    await device.clock.fastForward(PAST_THE_WAIT_MS);
    await play.tap();

    const waiting = /The server is busy.*keeps trying by itself\. Your clock has not started\./;
    await onda.button("Start").tap();
    await eventually(announced).toMatch(waiting);
    await page.goBack();
    await play.waitFor();
    refused = null;
    await device.clock.fastForward(PAST_THE_WAIT_MS);
    await play.tap();
    await onda.button("Start").waitFor();
    expect(starts).toBe(0);

    refused = /\/attempts\?/;
    await pressTwice(onda.button("Start"), "touch");
    await eventually(announced).toMatch(waiting);
    refused = null;
    await device.clock.fastForward(PAST_THE_WAIT_MS);
    await onda.cell(0).waitFor();
    expect(starts).toBe(1);
  });
});
