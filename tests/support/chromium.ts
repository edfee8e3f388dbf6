import { type Browser, chromium } from "playwright-core";
import { chromiumPath } from "./programs.ts";

/** A test's page closes before optimised code could pay, and fewer processes pass fewer messages. Not for timings. */
export const THRIFTY = [
  "--js-flags=--max-opt=1",
  "--in-process-gpu",
  // This replaces Playwright's own list, which holds only the second.
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
];

export async function launchChromium(flags: string[] = []): Promise<Browser> {
  if (!chromiumPath) throw new Error("No browser was found. Install Chromium or Chrome, or set CHROMIUM_PATH.");
  return chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}
