import { onda } from "@dawnboard/engine/onda";
import { expect, test } from "vitest";
import { OndaHint } from "./onda.ts";

test("the schema of a hint keeps every field that the engine gives one", () => {
  const fields = new Set<string>();
  for (let level = 1; level <= 30; level++) {
    const puzzle = onda.generate(level);
    for (let position = onda.start(puzzle.board); !onda.isSolved(puzzle.board, position); ) {
      const hint = onda.hint(puzzle, position, false);
      expect(OndaHint.parse(hint)).toEqual(hint);
      for (const field of Object.keys(hint.reason ?? {})) fields.add(field);
      position = onda.applyHint(puzzle.board, position, hint);
    }
  }
  expect([...fields].sort()).toEqual(["lookAhead", "needy", "rule", "twins"]);
});
