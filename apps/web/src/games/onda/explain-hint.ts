import type { OndaHint } from "@dawnboard/engine/onda";
import type { Light } from "./Cell.tsx";
import { ondaText } from "./text.ts";

function reasonInWords({ cell, value, reason }: OndaHint): string {
  const text = ondaText().hint;
  if (!reason) return text.unexplained(value);
  if (reason.rule === "only-feeder") return text.onlyFeeder(value, reason.needy === cell);
  return reason.twins?.length ? text.onlyPlaces(value) : text.onlyPlace(value);
}

export function hintInWords(hint: OndaHint): string {
  const text = ondaText().hint;
  const takenBack = hint.takenBack.length > 0 && text.takenBack(hint.takenBack.length);
  return [takenBack, hint.reason?.lookAhead && text.lookAhead, reasonInWords(hint)].filter(Boolean).join(" ");
}

export function hintLights({ cell, takenBack, reason }: OndaHint): Map<number, Light> {
  const lights = new Map<number, Light>(takenBack.map((cleared) => [cleared, "cleared"]));
  for (const clue of reason?.needy === undefined ? (reason?.twins ?? []) : [reason.needy]) lights.set(clue, "clue");
  return lights.set(cell, "answer");
}
