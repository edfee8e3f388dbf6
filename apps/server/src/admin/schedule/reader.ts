import { once } from "node:events";
import type { ScheduleOptions } from "@dawnboard/protocol";
import { startThread } from "../../platform/threads.ts";
import type { FileContent } from "./file.ts";

/** Some 200 rows, which take less time to read than a thread takes to start. */
const SHORT_TEXT_BYTES = 8192;
const ZIP = "PK";

/** Reads a file without holding up the event loop. The thread ends with the file, and gives its memory back. */
export async function readFileAside(bytes: Buffer, options: ScheduleOptions): Promise<FileContent> {
  // The size of a workbook says nothing of what it unpacks to.
  if (bytes.length <= SHORT_TEXT_BYTES && bytes.toString("latin1", 0, 2) !== ZIP) {
    return (await import("./file.ts")).readFile(bytes, options);
  }
  const thread = startThread(new URL("thread.ts", import.meta.url), "schedule-thread.js");
  try {
    thread.postMessage({ bytes, options });
    return (await once(thread, "message"))[0];
  } finally {
    await thread.terminate();
  }
}
