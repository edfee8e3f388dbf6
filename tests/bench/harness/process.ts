import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Env } from "../../support/settings.ts";

const ADDRESS = /http:\/\/(?:127\.0\.0\.1|localhost):\d+/;
const START_MS = 60_000;
const STOP_MS = 15_000;
/** Linux counts a process's time in hundredths of a second. */
const MS_A_TICK = 10;

export interface ServerProcess {
  url: string;
  /** The most that was ever resident. NaN except on Linux, like `cpuMs`. */
  peakMemoryMiB(): number;
  cpuMs(): number;
  /** Stops it, starts it again on the same database, and gives its new address. Memory and CPU then start anew. */
  restart(): Promise<string>;
  stop(): Promise<void>;
}

function readProc(pid: number | undefined, file: string): string {
  return process.platform === "linux" ? readFileSync(`/proc/${pid}/${file}`, "utf8") : "";
}

/** The setting that moves a server's own `Date.now` forward. */
export function clockAhead(ms: number): Env {
  const shift = `const{now}=Date;Date.now=()=>now()+${ms}`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(shift)}` };
}

export async function startProcess(args: string[], env: Env): Promise<ServerProcess> {
  let running = await launch(args, env);
  return {
    url: running.url,
    peakMemoryMiB: () => running.peakMemoryMiB(),
    cpuMs: () => running.cpuMs(),
    restart: async () => {
      await running.stop();
      running = await launch(args, env);
      return running.url;
    },
    stop: () => running.stop(),
  };
}

/** Runs plain Node, with no loader to add to its memory, until it has printed its address. */
async function launch(args: string[], env: Env): Promise<Omit<ServerProcess, "restart">> {
  const { PATH, SystemRoot, BENCH_PROFILE_DIR } = process.env;
  const flags = BENCH_PROFILE_DIR ? ["--cpu-prof", `--cpu-prof-dir=${resolve(BENCH_PROFILE_DIR)}`] : [];
  const child = spawn(process.execPath, [...flags, ...args], {
    env: { PATH, SystemRoot, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = (): void => void child.kill("SIGKILL");
  process.on("exit", kill);
  const exited = once(child, "exit").finally(() => process.off("exit", kill));

  const patience = setTimeout(kill, START_MS);
  const url = await new Promise<string>((found, failed) => {
    createInterface(child.stdout).on("line", (line) => {
      const [address] = ADDRESS.exec(line) ?? [];
      if (address) found(address);
      // A warning in the log may explain a figure.
      else if (line.startsWith("{")) console.error(line);
    });
    exited.then(() => failed(new Error(`${args.join(" ")} ended without printing its address.`)), failed);
  }).finally(() => clearTimeout(patience));

  return {
    url,
    peakMemoryMiB: () => Number(/VmHWM:\s*(\d+)/.exec(readProc(child.pid, "status"))?.[1]) / 1024,
    cpuMs: () => {
      const [user, system] = readProc(child.pid, "stat").replace(/.*\) /, "").split(" ").slice(11);
      return (Number(user) + Number(system)) * MS_A_TICK;
    },
    stop: async () => {
      child.kill("SIGTERM");
      const overdue = setTimeout(kill, STOP_MS);
      await exited.finally(() => clearTimeout(overdue));
    },
  };
}
