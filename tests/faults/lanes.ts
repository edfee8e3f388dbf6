import { inspect } from "node:util";
import pLimit from "p-limit";
import { FAULT_NAMES, FAULTS, type FaultName, type Harm } from "./faults.ts";
import { type Plan, planOf, SUBJECTS, titleOf } from "./plan.ts";
import { playRound } from "./round.ts";
import { Stage } from "./stage.ts";

export interface LongRun {
  seed: string;
  first: number;
  last: number;
  /** How many rounds are played at once. */
  jobs: number;
}

const ROUNDS_A_LINE = 10;
/** Enough to repay the setting of a stage, and few enough that no core is long idle at the end. */
const ROUNDS_A_LANE = 25;

/** Counts what the rounds have covered, and prints how the run goes. */
class Tally {
  readonly failed: number[] = [];
  private passed = 0;
  private readonly counts = new Map<string, number>();
  private readonly interrupted = new Set<string>();
  private readonly began = performance.now();

  constructor(private readonly run: LongRun) {}

  pass({ fault, subjects }: Plan, interrupted: string[]): void {
    const isKill = fault.startsWith("SIGKILL");
    const landings = interrupted.flatMap((work) => [
      `a fault during ${work}`,
      ...(isKill ? [`SIGKILL during ${work}`] : []),
    ]);
    for (const name of landings) this.interrupted.add(name);
    for (const name of [fault, ...subjects, ...landings]) this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
    if (++this.passed % ROUNDS_A_LINE === 0) console.log(this.progress());
  }

  fail(round: number, error: unknown): void {
    const { seed } = this.run;
    this.failed.push(round);
    console.log(`FAILED: round ${round} of seed ${seed}: ${titleOf(planOf(seed, round))}`);
    console.log(`To run it alone: npm run test:faults -- --seed ${seed} --round ${round}`);
    console.log(inspect(error, { depth: 4, maxArrayLength: 20, maxStringLength: 2000 }));
  }

  summary(): string {
    const rows = (names: readonly string[]): string[] =>
      names.map((name) => `${String(this.counts.get(name) ?? 0).padStart(7)}  ${name}`);
    return [
      ...["Rounds that passed, by fault:", ...rows(FAULT_NAMES)],
      ...["By subject:", ...rows(SUBJECTS)],
      ...["By the work that was seen to be under way:", ...rows([...this.interrupted].sort())],
      `Seed ${this.run.seed}: ${this.progress()}`,
    ].join("\n");
  }

  private progress(): string {
    const { first, last } = this.run;
    const seconds = (performance.now() - this.began) / 1000;
    const each = seconds / (this.passed + this.failed.length);
    const time = `${(seconds / 60).toFixed(1)} minutes, ${each.toFixed(2)} s a round`;
    return `${this.passed} of ${last - first + 1} rounds passed, ${this.failed.length} failed, in ${time}`;
  }
}

/** Rounds of one fault, one after another. They share a stage until a round fails on it, or its disk is too full. */
class Lane {
  private set: { stage: Stage; harm?: Harm } | undefined;

  async play(plan: Plan, roundsLeft: number): Promise<string[]> {
    this.set ??= { stage: new Stage(roundsLeft) };
    const { stage } = this.set;
    let isKept = false;
    try {
      this.set.harm ??= await FAULTS[plan.fault].set(stage);
      const interrupted = await playRound(plan, stage, this.set.harm);
      isKept = stage.isKept;
      if (!isKept) await stage.fleet.stop();
      return interrupted;
    } finally {
      if (!isKept) {
        this.set = undefined;
        await stage.discard();
      }
    }
  }
}

/** One round on a stage of its own. */
export function playAlone(plan: Plan): Promise<string[]> {
  return new Lane().play(plan, 1);
}

export function stageableFaults(): FaultName[] {
  return FAULT_NAMES.filter((fault) => {
    if (FAULTS[fault].canStage()) return true;
    console.warn(`This machine cannot stage ${fault}, so its rounds are left out.`);
    return false;
  });
}

/** Gives the numbers of the rounds that failed. */
export async function playLongRun(run: LongRun): Promise<number[]> {
  const { seed, first, last, jobs } = run;
  const tally = new Tally(run);
  const all = Array.from({ length: last - first + 1 }, (_, nth) => first + nth);
  const faults = stageableFaults();
  const playLane = async (rounds: number[]): Promise<void> => {
    const lane = new Lane();
    for (const [nth, round] of rounds.entries()) {
      const plan = planOf(seed, round);
      await lane.play(plan, rounds.length - nth).then(
        (interrupted) => tally.pass(plan, interrupted),
        (error) => tally.fail(round, error),
      );
    }
  };
  const lanes: number[][] = [];
  while (all.length > 0) {
    const stretch = all.splice(0, ROUNDS_A_LANE * FAULT_NAMES.length);
    for (const fault of faults) lanes.push(stretch.filter((round) => planOf(seed, round).fault === fault));
  }
  const inTurn = pLimit(jobs);
  await Promise.all(lanes.map((rounds) => inTurn(playLane, rounds)));
  console.log(tally.summary());
  return tally.failed;
}
