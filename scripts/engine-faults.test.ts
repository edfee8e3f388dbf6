import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { engineFaults } from "./engine-faults.ts";

function faultsOf(source: string, file = "rules.ts") {
  const folder = mkdtempSync(join(tmpdir(), "dawnboard-engine-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "game"));
  writeFileSync(join(folder, "game", file), `// First line.\n${source}`);
  return engineFaults(folder);
}

test.each([
  ['import { readFile } from "node:fs";', "imports node:fs"],
  ['import "fs";', "imports fs"],
  ['import type { Move } from "@dawnboard/protocol";', "imports @dawnboard/protocol"],
  ['type Schema = import("zod").ZodType;', "imports zod"],
  ['export * from "../../../apps/server/src/server.ts";', "imports ../../../apps"],
  ['export { brute } from "../testing/brute.ts";', "imports ../testing"],
  ['const zod = await import("zod");', "imports zod"],
  ["const load = (name: string) => import(name);", "imports a computed path"],
  ["const roll = Math.floor(Math.random() * 6);", "uses Math.random"],
  ["const { random } = Math;", "uses Math.random"],
  ['const roll = Math["random"]();', "uses Math.random"],
  ["const now = new Date();", "uses Date"],
  ["const now = performance.now();", "uses performance"],
  ["const now = globalThis.Date.now();", "uses globalThis"],
])("the engine may not hold %s", (source, fault) => {
  expect(faultsOf(source)).toEqual([expect.stringContaining(`rules.ts:2 ${fault}`)]);
});

test.each([
  'import { Random } from "../random.ts";',
  "const top = Math.max(1, 2); // not Math.random() or Date.now()",
  'const step = { process: "Date" }.process;',
])("the engine may hold %s", (source) => {
  expect(faultsOf(source)).toEqual([]);
});

test("the engine's tests may import anything", () => {
  expect(faultsOf('import { test } from "vitest";', "rules.test.ts")).toEqual([]);
});
