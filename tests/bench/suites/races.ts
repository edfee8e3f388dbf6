import { median, printTable, rounded } from "../figures.ts";
import { type Bench, withBench } from "../harness/bench.ts";
import { DEFAULT_LIMITS } from "../harness/line.ts";
import { type Field, type Figures, MOVE_EVERY_MS, ROUNDS, race, withRange } from "../races/rounds.ts";
import { DAWNBOARD, RELAY } from "../races/venues.ts";

const TARGET = { ratio: 3, p99FloorMs: 100 };

async function compare(bench: Bench, field: Field, hasTargets: boolean): Promise<void> {
  const { rooms, players, spectators } = field;
  const room = `${players} signed-in players and ${spectators} spectators a room`;
  const title = await bench.conditions(
    `${rounded(rooms * (players + spectators))} sockets, ${room}, a right digit each every ${MOVE_EVERY_MS / 1000} s, ` +
      `default limits. The median and range of ${ROUNDS} rounds`,
  );
  const relay = await bench.baseline("ws-relay", (side) => race(RELAY, side, field));
  const ours = await bench.dawnboard((side) => race(DAWNBOARD, side, field), DEFAULT_LIMITS);
  const row = (
    label: string,
    figure: Exclude<keyof Figures, "moves">,
    most?: number,
  ): Record<string, string | number> => ({
    Measure: label,
    Dawnboard: withRange(ours[figure]),
    Relay: withRange(relay[figure]),
    Ratio: median(ours[figure]) / median(relay[figure]),
    ...(hasTargets && {
      Target: most ? `≤ ${rounded(most)}: ${Math.max(...ours[figure]) <= most ? "met" : "MISSED"}` : "",
    }),
  });
  printTable(title, [
    row("Move to sighting, p50 ms", "p50"),
    row("Move to sighting, p99 ms", "p99", Math.max(TARGET.ratio * median(relay.p99), TARGET.p99FloorMs)),
    row("Peak memory, MiB", "memory", TARGET.ratio * median(relay.memory)),
    row("CPU, % of a core", "cpu"),
  ]);
  console.log(`\nOn each side, all ${rounded(ours.moves)} moves were acknowledged, seen by the whole room and stored.`);
}

export function run(): Promise<void> {
  return withBench(async (bench) => {
    await compare(bench, { rooms: 500, players: 4, spectators: 0 }, true);
    await compare(bench, { rooms: 1, players: 50, spectators: 200 }, false);
  });
}
