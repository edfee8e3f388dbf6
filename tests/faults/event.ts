import { SeededChallenge } from "@dawnboard/protocol";
import { expect } from "vitest";
import { bodyOf } from "../support/api-client.ts";
import { HOUR } from "../support/clock.ts";
import { diceFor } from "./dice.ts";
import { checkEvent, textAt } from "./reckoning.ts";
import { type Receipt, solveEvent } from "./solver.ts";
import type { Stage } from "./stage.ts";
import type { Scene, Subject } from "./subject.ts";

const SOLVERS = 6;
/** Between boards, and longer each time, so that a slow round does not make itself slower with more play. */
const REST_MS = { step: 150, longest: 600 };

/** It is open from now. */
export async function openEvent({ seed, game, traffic }: Scene, lengthMs = HOUR): Promise<SeededChallenge> {
  const now = traffic.controls.now();
  const times = { opensAt: new Date(now - 1000), closesAt: new Date(now + lengthMs) };
  const reply = await traffic.admin.post("/admin/challenges", { game, difficulty: "easy", seed, ...times });
  return bodyOf(reply, SeededChallenge, 201);
}

/** Six players at a time solve an event. In some rounds it closes under them, and the later ones finish unranked. */
export async function busyEvent(scene: Scene, stage: Stage): Promise<Subject> {
  const { seed, traffic } = scene;
  const dice = diceFor(`${seed} event`);
  const resultsBefore = dice(2, 12);
  const event = await openEvent(scene, dice(0, 2) ? HOUR : dice(4000, 12_000));
  const receipts: Receipt[] = [];
  const keepSolving = async (nth: number): Promise<void> => {
    const own = diceFor(`${seed} solver ${nth}`);
    for (let solved = 1; !traffic.isEnding; solved++) {
      receipts.push(await solveEvent(traffic, event.id, own));
      const restsUntil = performance.now() + Math.min((solved - 1) * REST_MS.step, REST_MS.longest);
      await traffic.until("a solver's next board", () => traffic.isEnding || performance.now() > restsUntil, 40);
    }
  };
  return {
    play: async () => void (await Promise.all(Array.from({ length: SOLVERS }, (_, nth) => keepSolving(nth)))),
    isReady: () => receipts.length >= resultsBefore,
    check: async () => {
      traffic.controls.reach(event.finalAt);
      const { earlier } = stage;
      stage.earlier = { eventId: event.id, archive: await checkEvent(traffic.visitor, event.id, receipts) };
      if (!earlier) return undefined;
      const archive = await textAt(traffic.visitor, `/challenges/${earlier.eventId}/archive`);
      expect(archive, "the archive of the round before").toBe(earlier.archive);
      return undefined;
    },
  };
}
