// Runs the server from source, restarting it on every change, behind Vite, which reloads the page.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { ROOT } from "./checkout.ts";

// The page's Vite settings read API_PORT to know where to send /api.
process.env.API_PORT ??= process.env.PORT ?? "3000";

const page = await createServer({ configFile: join(ROOT, "apps/web/vite.config.ts"), clearScreen: false });
await page.listen();
console.log(`Open ${page.resolvedUrls?.local[0]} for the page that reloads. The address below is the API behind it.`);

const tsx = fileURLToPath(import.meta.resolve("tsx/cli"));
const api = spawn(process.execPath, [tsx, "watch", "--clear-screen=false", "apps/server/src/cli/main.ts", "serve"], {
  cwd: ROOT,
  env: { ...process.env, HOST: "127.0.0.1", PORT: process.env.API_PORT },
  stdio: ["ignore", "inherit", "inherit"],
});

for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => api.kill(signal));
api.on("exit", () => void page.close());
