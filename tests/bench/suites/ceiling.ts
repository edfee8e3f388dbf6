import { crowdSettings, findCeiling } from "../crowd/journeys.ts";
import { printTable } from "../figures.ts";
import { DATABASES, withBench } from "../harness/bench.ts";
import { buildOf, FIRST_RELEASE } from "../harness/release.ts";

export function run(): Promise<void> {
  const released = buildOf(FIRST_RELEASE);
  return withBench(async (bench) => {
    const conditions = await bench.conditions("Journeys a second");
    const rows = [];
    for (const database of DATABASES) {
      const first = await bench.ofBuild(released).on(database, ({ url }) => findCeiling(url), crowdSettings());
      const own = await bench.on(database, ({ url }) => findCeiling(url), crowdSettings());
      rows.push({ Database: database, Ceiling: own, [FIRST_RELEASE]: first, Ratio: own / first, Target: 2 });
    }
    printTable(conditions, rows);
  });
}
