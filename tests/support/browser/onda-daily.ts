import type { OndaBoard } from "@dawnboard/engine/onda";
import type { Attempt } from "@dawnboard/protocol";
import type { BrowserContext } from "playwright-core";
import { movesFor, type OndaMoves } from "../onda-moves.ts";
import { OndaPage } from "./onda-page.ts";

/** A new tab on today's ONDA, just started. */
export async function startOndaDaily(
  device: BrowserContext,
): Promise<{ onda: OndaPage; attempt: Attempt } & OndaMoves> {
  const onda = new OndaPage(await device.newPage());
  const attempt = await onda.startDaily("ONDA");
  return { onda, attempt, ...movesFor(attempt.board as OndaBoard) };
}

export async function openOnda(device: BrowserContext, path: string): Promise<OndaPage> {
  const onda = new OndaPage(await device.newPage());
  await onda.page.goto(path);
  return onda;
}
