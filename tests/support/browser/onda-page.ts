import type { Stone } from "@dawnboard/engine/onda";
import type { Locator } from "playwright-core";
import { PlayPage } from "./play-page.ts";

export class OndaPage extends PlayPage {
  stone(value: number): Locator {
    return this.page.getByRole("button", { name: `Stone of ${value},` });
  }

  async place(stones: readonly Stone[], by: "click" | "tap" = "click"): Promise<void> {
    for (const { cell, value } of stones) {
      await this.stone(value)[by]();
      await this.cell(cell)[by]();
    }
  }

  /** The stones that the board shows, in cell order. */
  async placed(): Promise<Stone[]> {
    return (await this.cellLabels()).flatMap((label, cell) => {
      const value = label?.match(/holds a stone of (\d)/)?.[1];
      return value ? [{ cell, value: Number(value) }] : [];
    });
  }

  previewedCells(): Promise<number> {
    return this.page.locator(".onda-preview").count();
  }
}
