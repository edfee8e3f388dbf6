import { parentPort } from "node:worker_threads";
import type { ScheduleOptions } from "@dawnboard/protocol";
import { readFile } from "./file.ts";

parentPort?.on("message", async ({ bytes, options }: { bytes: Uint8Array; options: ScheduleOptions }) =>
  parentPort?.postMessage(await readFile(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), options)),
);
