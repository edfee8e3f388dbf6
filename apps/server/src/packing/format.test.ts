import { expect, test } from "vitest";
import { pack, unpack } from "./format.ts";

const LOG = [
  { receivedAt: 1894190410000, events: [{ type: "place", cell: 3, value: 2, t: 950.5 }, { type: "undo" }] },
  { receivedAt: 1894190409993, events: [{ type: "give-up" }] },
];

test("a log packed as version 1 stays readable", () => {
  const stored =
    "AXicRctBCoAgEAXQu/z1FGMlpVeRWUQNEUi50CDCu7er/XshmMkNxvFgmJmpGYVCeJDvpPBIcV4UhEVjhO8J1xyLwneEDO8st7bSp8uxnqhC/9/2S5uSUEXkBUrCH8M=";
  expect(unpack(Buffer.from(stored, "base64"))).toEqual(LOG);
});

test("a changed byte, a cut or an unknown version is an error, and never another log", () => {
  const packed = pack(LOG);
  expect(() => unpack(Buffer.concat([Buffer.of(2), packed.subarray(1)]))).toThrow(/version 2/);
  for (let at = 0; at < packed.length; at++) {
    expect(() => unpack(packed.subarray(0, at))).toThrow();
    expect(() => unpack(Buffer.from(packed.with(at, packed[at] ^ 1)))).toThrow();
  }
});
