import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import type { ApiError } from "./api-error.ts";
import { csvPieces, DownloadSlots, downloadResponse, MOST_DOWNLOADS } from "./download.ts";

test("typed text stays text in a spreadsheet, and a file keeps its name", async () => {
  const pieces = csvPieces(["name", "score", "date"], [[["007", 7, "2031-03-14"]]], ["date"]);
  const response = await downloadResponse("text/csv", { fileName: "Fête d’été.csv", pieces });
  expect(await response.text()).toContain(`"'007",7,"2031-03-14"`);
  expect(response.headers.get("content-disposition")).toBe(
    `attachment; filename="Fete-d-ete.csv"; filename*=UTF-8''F%C3%AAte-d%E2%80%99%C3%A9t%C3%A9.csv`,
  );
});

/** Begins downloads, and never ends them. */
async function serveWith(slots: DownloadSlots): Promise<{ ask(): Promise<Response>; open: ServerResponse[] }> {
  const open: ServerResponse[] = [];
  const server = createServer((_request, response) => {
    try {
      slots.takeFor(response);
      open.push(response);
      response.write("begun");
    } catch (error) {
      response.writeHead((error as ApiError).status).end();
    }
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return { ask: () => fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}`), open };
}

test("downloads are capped, and a client that leaves frees its slot", async () => {
  const { ask, open } = await serveWith(new DownloadSlots("archives"));
  const held: Response[] = [];
  while (held.length < MOST_DOWNLOADS.archives) held.push(await ask());
  expect((await ask()).status).toBe(429);
  await Promise.all([once(open[0] as ServerResponse, "close"), held[0]?.body?.cancel()]);
  expect((await ask()).status).toBe(200);
});

test("a download that has stalled is cut off", async () => {
  const { ask } = await serveWith(new DownloadSlots("archives", 20));
  await expect(ask().then((response) => response.text())).rejects.toThrow("terminated");
});
