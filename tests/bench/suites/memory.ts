import { ADMIN_TOKEN } from "../../support/settings.ts";
import { CLUB, playAsClub } from "../crowd/club.ts";
import { printTable } from "../figures.ts";
import { withBench } from "../harness/bench.ts";

const TARGET_MIB = 400;

export function run(): Promise<void> {
  return withBench(async (bench) => {
    const row = await bench.embedded(
      async ({ url, peakMemoryMiB }) => {
        const started = peakMemoryMiB();
        await playAsClub(url);
        return { "Once started": started, "After the games": peakMemoryMiB(), Target: TARGET_MIB };
      },
      { ADMIN_TOKEN },
    );
    const players = `${CLUB.players} players of both dailies, and ${CLUB.rooms} races of ${CLUB.seats}`;
    printTable(`Peak resident memory in MiB, from a first start on the embedded database. ${players}.`, [row]);
  });
}
