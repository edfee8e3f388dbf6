import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmdirSync, statfsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import { findProgram } from "../support/programs.ts";

const MEGABYTES = 128;
/** Two files of PostgreSQL's log, and a round's rows. */
const ROOM_FOR_A_ROUND = 36 * 2 ** 20;

export interface SmallDisk {
  folder: string;
  fill(): Promise<void>;
  free(): Promise<void>;
  hasRoom(): boolean;
  unmount(): void;
}

/** Null where mounting is not allowed. */
function mount(): { folder: string; unmount(): void } | null {
  const folder = mkdtempSync(join(tmpdir(), "dawnboard-disk-"));
  if (spawnSync("mount", ["-t", "tmpfs", "-o", `size=${MEGABYTES}m`, "tmpfs", folder]).status !== 0) {
    rmdirSync(folder);
    return null;
  }
  const unmount = (): void => {
    process.off("exit", unmount);
    execFileSync("umount", ["--lazy", folder]);
    rmdirSync(folder);
  };
  process.on("exit", unmount);
  return { folder, unmount };
}

export function canMountSmallDisk(): boolean {
  const disk = process.platform === "linux" ? mount() : null;
  disk?.unmount();
  return disk !== null;
}

/** A disk in memory. Filling it writes no more than its size, wherever that might land. */
export function smallDisk(): SmallDisk {
  const disk = mount();
  if (!disk) throw new Error("A tmpfs could not be mounted.");
  const ballast = join(disk.folder, "ballast");
  const megabytes = Array<Buffer>(MEGABYTES).fill(Buffer.alloc(1024 * 1024));
  return {
    ...disk,
    fill: () => expect(writeFile(ballast, megabytes, { flag: "a" })).rejects.toMatchObject({ code: "ENOSPC" }),
    free: () => rm(ballast),
    hasRoom: () => {
      const { bavail, bsize } = statfsSync(disk.folder);
      return bavail * bsize >= ROOM_FOR_A_ROUND;
    },
  };
}

export function canLimitFileSize(): boolean {
  return findProgram(["prlimit"]) !== null;
}

/** From now on, every write that the process makes to a file fails, even over bytes that are already there. */
export function refuseWrites(pid: number | undefined): void {
  execFileSync("prlimit", [`--pid=${pid}`, "--fsize=0"]);
}
