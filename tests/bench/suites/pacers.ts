import { median, printTable } from "../figures.ts";
import { withBench } from "../harness/bench.ts";
import { DEFAULT_LIMITS } from "../harness/line.ts";
import { type Field, MOVE_EVERY_MS, ROUNDS, race, withRange } from "../races/rounds.ts";
import { DAWNBOARD } from "../races/venues.ts";

/** The same people making the same moves, in pairs and then each against a pacer. */
export function run(): Promise<void> {
  return withBench(async (bench) => {
    const title = await bench.conditions(
      `1,000 people, a move each every ${MOVE_EVERY_MS / 1000} s. The median and range of ${ROUNDS} rounds`,
    );
    const cpuOf = async (field: Field): Promise<number[]> =>
      (await bench.dawnboard((side) => race(DAWNBOARD, side, field), DEFAULT_LIMITS)).cpu;
    const people = await cpuOf({ rooms: 500, players: 2, spectators: 0 });
    const pacers = await cpuOf({ rooms: 1000, players: 1, spectators: 0, pacer: "steady" });
    const ratio = median(pacers) / median(people);
    printTable(title, [
      {
        Measure: "CPU, % of a core",
        "Each against a pacer": withRange(pacers),
        "In pairs": withRange(people),
        Ratio: ratio,
        Target: `≤ 1: ${ratio <= 1 ? "met" : "MISSED"}`,
      },
    ]);
  });
}
