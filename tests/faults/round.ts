import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { GAME_IDS } from "@dawnboard/engine";
import { deliveries } from "./deliveries.ts";
import { diceFor, pick } from "./dice.ts";
import { busyEvent } from "./event.ts";
import type { Harm } from "./faults.ts";
import { checkAllPacked, packing } from "./packing.ts";
import type { Plan } from "./plan.ts";
import { match, pacerRace, ratedRace } from "./races.ts";
import type { Stage } from "./stage.ts";
import type { Scene, Subject } from "./subject.ts";
import { Traffic } from "./traffic.ts";

/** Only to end a hang. */
const ROUND_MS = 100_000;
const SUDOKUS = GAME_IDS.filter((game) => game !== "onda");

/** In the order of their cues, so the briefest work comes last. */
async function setUp({ subjects: names }: Plan, scene: Scene, stage: Stage): Promise<Subject[]> {
  // First, since it skips an hour, which no race would outlast.
  const packer = names.includes("packing") ? [await packing(scene)] : [];
  const subjects = [await ratedRace(scene, 0), await ratedRace(scene, 1), await busyEvent(scene, stage)];
  if (names.includes("pacers")) subjects.push(await pacerRace(scene));
  if (names.includes("deliveries")) subjects.push(await deliveries(scene));
  if (names.includes("match")) subjects.push(await match(scene));
  return [...subjects, ...packer];
}

async function strike({ seed, traffic }: Scene, subjects: Subject[], harm: Harm): Promise<void> {
  const dice = diceFor(`${seed} fault`);
  await traffic.until("play to be under way", () => subjects.every((each) => each.isReady?.() ?? true));
  await traffic.pause(dice(0, 50));
  for (const subject of subjects) await subject.cue?.();
  let hasLanded = false;
  await harm(traffic, dice, () => {
    if (!hasLanded) for (const subject of subjects) subject.onFault?.();
    hasLanded = true;
  });
  const { seen } = traffic;
  const { results, raceAcks } = seen;
  await traffic.until("play to go on", () => seen.results > results && seen.raceAcks > raceAcks);
  traffic.isEnding = true;
}

async function play(plan: Plan, stage: Stage, harm: Harm, traffic: Traffic): Promise<string[]> {
  const { seed } = plan;
  const game = plan.subjects.includes("sudoku") ? pick(diceFor(`${seed} game`), SUDOKUS) : "onda";
  const scene = { seed, game, traffic };
  const subjects = await setUp(plan, scene, stage);
  await Promise.all([...subjects.map((subject) => subject.play?.()), strike(scene, subjects, harm)]);
  const interrupted: string[] = [];
  for (const subject of subjects) interrupted.push((await subject.check()) ?? "");
  if (!stage.endRound()) await checkAllPacked(traffic);
  stage.fleet.expectWell();
  return interrupted.filter(Boolean);
}

/** Plays through a fault, and holds the database to every acknowledgement. Gives the work that the fault interrupted. */
export async function playRound(plan: Plan, stage: Stage, harm: Harm): Promise<string[]> {
  const traffic = new Traffic(stage.urlFor, stage.fleet.controls);
  const { signal } = traffic.abandoned;
  setMaxListeners(0, signal);
  const hang = sleep(ROUND_MS, null, { signal }).then(() => {
    stage.fleet.expectWell();
    const awaited = [...new Set(traffic.awaited)].join(", ") || "an answer";
    throw new Error(`The round hung, waiting for ${awaited}. Its players had met ${JSON.stringify(traffic.seen)}.`);
  });
  try {
    return await Promise.race([play(plan, stage, harm, traffic), hang]);
  } finally {
    traffic.abandoned.abort();
  }
}
