// Builds the command line, the server and the page into dist/, or into --out. --if-stale skips a current build.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { chmod, cp, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { parseArgs, promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import manifest from "../package.json" with { type: "json" };
import { newCacheFolder, ROOT } from "./checkout.ts";
import { Notices } from "./notices.ts";

/** Fonts and pictures are compressed already, and the page itself is filled in for each request. */
const COMPRESSIBLE = /\.(js|css|svg|webmanifest)$/;

async function compress(path: string): Promise<void> {
  const content = await readFile(path);
  await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
}

/** Puts a .gz and a .br beside each text file, for the server to send as they are. */
async function precompress(folder: string): Promise<void> {
  const files = (await readdir(folder, { recursive: true })).filter((file) => COMPRESSIBLE.test(file));
  await Promise.all(files.map((file) => compress(join(folder, file))));
}

const INPUTS = ["apps", "packages", "scripts", "package.json", "package-lock.json", "tsconfig.base.json"];

function filesUnder(path: string): string[] {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => name !== "node_modules" && !name.startsWith(".") && !name.endsWith(".test.ts"))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** Changes whenever anything that goes into a build does. Contents, not times, which git and copying disturb. */
function sourceDigest(): string {
  const hash = createHash("sha256");
  for (const file of INPUTS.flatMap(filesUnder)) hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

const DIGEST_FILE = ".source-digest";

async function buildCli(folder: string, notices: Notices): Promise<void> {
  const { build } = await import("esbuild");
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: {
      cli: "apps/server/src/cli/main.ts",
      "engine-thread": "apps/server/src/platform/worker/thread.ts",
      "schedule-thread": "apps/server/src/admin/schedule/thread.ts",
      "database-thread": "apps/server/src/platform/db/pglite/thread.ts",
    },
    outdir: folder,
    bundle: true,
    platform: "node",
    target: "node20.19",
    format: "esm",
    // So that `generate` and `solve` never load the server. Chunks stay beside migrations/ and web/, which they find
    // by their own address.
    splitting: true,
    chunkNames: "[name]-[hash]",
    external: Object.keys(manifest.dependencies),
    metafile: true,
    logLevel: "warning",
  });
  notices.addInputs(metafile);
  await chmod(join(folder, "cli.js"), 0o755);
  await cp(join(ROOT, "apps/server/migrations"), join(folder, "migrations"), { recursive: true });
}

async function buildPage(folder: string, notices: Notices): Promise<void> {
  // Under any other value, such as a test run's, Vite builds a page for development.
  process.env.NODE_ENV = "production";
  const { build } = await import("vite");
  const { serviceWorker } = await import("./service-worker-plugin.ts");
  await build({
    configFile: join(ROOT, "apps/web/vite.config.ts"),
    logLevel: "warn",
    build: { outDir: folder },
    plugins: [notices.plugin(), serviceWorker(folder, notices)],
  });
  await precompress(folder);
}

/** Builds aside and then swaps, so that a failed build leaves the last good one. */
async function replaceBuild(target: string, digest: string): Promise<void> {
  const draft = await newCacheFolder("draft");
  try {
    const notices = new Notices();
    await buildCli(draft, notices);
    await buildPage(join(draft, "web"), notices);
    await writeFile(join(draft, "web/notices.txt"), notices.text());
    await writeFile(join(draft, DIGEST_FILE), digest);
    // A temporary folder is private, but the server may run as another user.
    await chmod(draft, 0o755);
    await rm(target, { recursive: true, force: true });
    await mkdir(dirname(target), { recursive: true });
    await rename(draft, target);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

const { values: flags } = parseArgs({ options: { out: { type: "string" }, "if-stale": { type: "boolean" } } });
const target = resolve(ROOT, flags.out ?? "dist");
const digest = sourceDigest();
const builtDigest = await readFile(join(target, DIGEST_FILE), "utf8").catch(() => null);
if (flags.out && builtDigest === null && existsSync(target) && readdirSync(target).length > 0) {
  throw new Error(`A build replaces its whole folder, and ${target} holds something else.`);
}
if (!flags["if-stale"] || builtDigest !== digest) {
  // Not on standard output, where `npm pack` prints the name of its tarball.
  console.error("Building Dawnboard…");
  await replaceBuild(target, digest);
}
