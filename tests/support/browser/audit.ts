import axe from "axe-core";
import type { BrowserContext, CDPSession, Page, Request } from "playwright-core";
import { expect } from "vitest";

import type { Guest } from "../guest.ts";
import { DESKTOP, type PHONE, signInAs } from "./devices.ts";
import { KINDS_SHOWN, LOST_IN_FORCED_COLOURS, MISFITS, NOTE_FILLS } from "./looks.ts";
import { PlayPage } from "./play-page.ts";
import { PATIENCE_MS } from "./suite-browser.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const EVERY_RULE = { type: "tag", values: WCAG_22_AA };
const COLOUR_RULES = { type: "rule", values: ["color-contrast", "link-in-text-block"] };
const LAYOUT_RULES = { type: "rule", values: ["target-size", "scrollable-region-focusable"] };
const NARROW = { width: 320, height: 640 };

/** French runs longer than English, so it is the harder case for a narrow screen. */
export const IN_FRENCH = { viewport: NARROW, locale: "fr-FR" };

/** The kinds of element that only one of the two layouts shows, and that any tab has audited on the desktop. */
const changesAudited = new Set<string>();

/** One tab that goes from screen to screen, and audits each. Faults are soft, so that one run lists them all. */
export class Audit extends PlayPage {
  private readonly pending = new Set<Request>();
  private devTools?: CDPSession;

  constructor(
    page: Page,
    private readonly auditedPaths: Set<string>,
  ) {
    super(page);
    page.on("request", (request) => this.pending.add(request));
    page.on("requestfinished", (request) => this.pending.delete(request));
    page.on("requestfailed", (request) => this.pending.delete(request));
  }

  static async open(device: BrowserContext, auditedPaths: Set<string>, guest?: Guest): Promise<Audit> {
    if (guest) await signInAs(device, guest);
    const audit = new Audit(await device.newPage(), auditedPaths);
    await audit.page.goto("/nowhere");
    await audit.page.locator("h1").waitFor();
    // The Content-Security-Policy would refuse a script tag.
    await audit.page.evaluate(axe.source);
    // axe cannot judge text on a gradient. In both themes, the sky is the end of it that gives less contrast.
    await audit.page.evaluate(`document.body.style.background = "var(--sky)"`);
    return audit;
  }

  /** Moves as the back button does, which keeps axe loaded. */
  async go(path: string): Promise<void> {
    const left = await this.page.locator("main").elementHandle();
    await this.page.evaluate(
      `history.pushState(null, "", ${JSON.stringify(path)}); dispatchEvent(new PopStateEvent("popstate"))`,
    );
    await left?.waitForElementState("hidden");
  }

  /** `content` selects something that only the loaded screen shows, so that no error page passes in its place. */
  async visit(path: string, content: string): Promise<void> {
    await this.go(path);
    await this.check(content);
    // The screen may have led on to another address.
    this.auditedPaths.add(path);
  }

  async dialog(button: string): Promise<void> {
    await this.button(button).first().click();
    await this.check("dialog[open]");
    await this.page.keyboard.press("Escape");
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  async check(content: string): Promise<void> {
    const { page } = this;
    await page.locator(content).first().waitFor();
    const stillLoading = async () => (await page.locator(".state-loading").count()) + this.pending.size;
    await expect.poll(stillLoading, { timeout: PATIENCE_MS, interval: 10 }).toBe(0);
    const path = new URL(page.url()).pathname;
    const faults = await this.violations("phone, light", EVERY_RULE);
    const onPhone = await page.evaluate<string[]>(KINDS_SHOWN);
    await page.evaluate(NOTE_FILLS);
    await page.emulateMedia({ forcedColors: "active" });
    faults.push(...(await this.found("forced colours", LOST_IN_FORCED_COLOURS)));
    await page.emulateMedia({ colorScheme: "dark", forcedColors: "none" });
    faults.push(...(await this.violations("phone, dark", COLOUR_RULES)));
    faults.push(...(await this.found("phone", MISFITS)));
    await this.setTextSize(32);
    faults.push(...(await this.found("phone, large text", MISFITS)));
    await this.setTextSize(16);
    await page.setViewportSize(DESKTOP.viewport as Size);
    faults.push(...(await this.violations("desktop, dark", await this.rulesForDesktop(onPhone))));
    await page.setViewportSize(NARROW);
    await page.emulateMedia({ colorScheme: "light" });
    expect.soft(faults.length, [`${path} showing ${content}`, ...faults].join("\n")).toBe(0);
    this.auditedPaths.add(path);
  }

  /** The browser's own setting, which media queries follow too. */
  private async setTextSize(standard: number): Promise<void> {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    await this.devTools.send("Page.setFontSizes", { fontSizes: { standard } });
    await this.page.waitForFunction(`getComputedStyle(document.documentElement).fontSize === "${standard}px"`);
  }

  /** Markup and colours have passed on the phone. They need every rule again only if the desktop shows or hides something new. */
  private async rulesForDesktop(onPhone: string[]): Promise<object> {
    const onDesktop = await this.page.evaluate<string[]>(KINDS_SHOWN);
    const known = changesAudited.size;
    for (const kind of [...onPhone, ...onDesktop]) {
      if (onPhone.includes(kind) !== onDesktop.includes(kind)) changesAudited.add(kind);
    }
    return changesAudited.size > known ? EVERY_RULE : LAYOUT_RULES;
  }

  private async found(look: string, script: string): Promise<string[]> {
    const faults = await this.page.evaluate<string[]>(`${AT_REST}.then(() => ${script})`);
    return faults.map((fault) => `${look}: ${fault}`);
  }

  private async violations(look: string, runOnly: object): Promise<string[]> {
    const options = JSON.stringify({ runOnly, resultTypes: ["violations"] });
    const violations = await this.page.evaluate<axe.Result[]>(
      `${AT_REST}.then(() => axe.run(${options})).then((results) => results.violations)`,
    );
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${look}: ${id} at ${target}. ${failureSummary}`),
    );
  }
}

type Size = NonNullable<typeof PHONE.viewport>;

/** A colour caught halfway through a transition belongs to neither theme. */
const AT_REST = `document.fonts.ready.then(() => {
  for (const each of document.getAnimations()) if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
})`;
