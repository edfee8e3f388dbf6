import { printTable } from "../figures.ts";
import { withBench } from "../harness/bench.ts";
import { CONNECTIONS, finishGames } from "../http/whole-logs.ts";

export function run(): Promise<void> {
  return withBench(async (bench) => {
    const conditions = await bench.conditions(`Whole games a second, ${CONNECTIONS} connections`);
    const ranked = await bench.dawnboard(finishGames);
    const unranked = await bench.dawnboard(async (side) => {
      await side.sql`alter table results disable trigger queue_new_result`;
      return finishGames(side);
    });
    printTable(conditions, [
      { "Ranked on seven boards": ranked, "With no ranking": unranked, Ratio: ranked / unranked },
    ]);
  });
}
