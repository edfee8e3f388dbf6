// A page with one button, which counts its presses.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<main class="play"><button data-cell="0" style="padding: 2em" onclick="this.textContent++">0</button></main>`;

const server = createServer((_request, response) => response.setHeader("content-type", "text/html").end(PAGE));
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
