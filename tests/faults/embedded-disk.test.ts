import { cp } from "node:fs/promises";
import { expect } from "vitest";
import { databaseForTest } from "../support/suite-server.ts";
import { refuseWrites, smallDiskForTest } from "./disk.ts";
import { Fleet } from "./fleet.ts";
import { roundsOf } from "./plan.ts";
import { playRound } from "./round.ts";

roundsOf("a full disk under the embedded database", async (seed) => {
  const disk = smallDiskForTest();
  await cp((await databaseForTest("embedded")).env.DATA_DIR, disk.folder, { recursive: true });
  const fleet = await Fleet.start({ DATA_DIR: disk.folder });
  const fault = async (traffic, dice) => {
    await disk.fill();
    const refusals = dice(5, 30);
    await traffic.until(() => traffic.seen.refusals >= refusals);
    await disk.free();
  };
  await playRound({ seed, fleet, fault });
});

roundsOf("every write refused to the embedded database", async (seed) => {
  const fleet = await Fleet.start((await databaseForTest("embedded")).env);
  const fault = async () => {
    refuseWrites(fleet.first.pid);
    const { code, stderr } = await fleet.first.exited;
    expect(code).toBe(1);
    expect(stderr).toMatch(/^The embedded database in .* has stopped: could not write .*\n$/);
    await fleet.replace(0, "SIGKILL");
  };
  await playRound({ seed, fleet, fault });
});
