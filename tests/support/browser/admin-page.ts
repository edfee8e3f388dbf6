import type { BrowserContext, Page } from "playwright-core";
import { ADMIN_TOKEN } from "../settings.ts";

/** A new tab at `path`, signed in to the console of a server that was given `ADMIN_TOKEN`. */
export async function openConsole(device: BrowserContext, path = "/admin"): Promise<Page> {
  const page = await device.newPage();
  await page.goto(path);
  await page.locator("input[type=password]").fill(ADMIN_TOKEN);
  await page.keyboard.press("Enter");
  await page.locator(".admin-sections").waitFor();
  return page;
}
