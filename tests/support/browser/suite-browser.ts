import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";
import { beforeAll, describe, expect, onTestFinished } from "vitest";
import { launchChromium, THRIFTY } from "../chromium.ts";
import { quickestDatabase } from "../database.ts";
import { chromiumPath } from "../programs.ts";
import type { Env } from "../settings.ts";
import { type SuiteServer, serverForSuite } from "../suite-server.ts";
import { DESKTOP } from "./devices.ts";
import { pressUnhurried } from "./presses.ts";

export const PATIENCE_MS = 30_000;

export interface BrowserSuite {
  server: SuiteServer;
  /** Someone's own browser, closed when the test ends. An uncaught error in any of its pages fails the test. */
  newDevice(options?: BrowserContextOptions): Promise<BrowserContext>;
}

/** One for all the suites of a worker, with which it ends. Devices share nothing through it. */
let browser: Browser;

/** A suite with a server of its own, skipped where there is no browser. */
export function inChromium(name: string, declare: (suite: BrowserSuite) => void, env?: Env): void {
  describe.skipIf(chromiumPath === null)(name, () => {
    const server = serverForSuite(quickestDatabase(), env);
    beforeAll(async () => {
      if (!browser?.isConnected()) browser = await launchChromium(THRIFTY);
    });

    const newDevice = async (options: BrowserContextOptions = DESKTOP): Promise<BrowserContext> => {
      const device = await browser.newContext({
        baseURL: server.url,
        locale: "en-GB",
        reducedMotion: "reduce",
        // It would fetch every script for each device, and hide requests from a test's routes.
        serviceWorkers: "block",
        ...options,
      });
      await pressUnhurried(device);
      const errors: Error[] = [];
      device.setDefaultTimeout(PATIENCE_MS);
      device.on("weberror", (error) => errors.push(error.error()));
      onTestFinished(async () => {
        await device.close();
        expect(errors).toEqual([]);
      });
      return device;
    };
    declare({ server, newDevice });
  });
}

/** `expect`, tried again until it holds. */
export function eventually<Value>(read: () => Promise<Value> | Value): ReturnType<typeof expect.poll<Value>> {
  return expect.poll(read, { timeout: PATIENCE_MS });
}
