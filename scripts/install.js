// Installs the dependencies unless they already match the lockfile. Plain JavaScript, as nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);

/**
 * @param {string} path
 * @returns {{ version?: string, packages?: Record<string, { version?: string, optional?: boolean, link?: boolean }> }}
 */
function readJson(path) {
  return JSON.parse(readFileSync(new URL(path, root), "utf8"));
}

/** @returns {boolean} */
function isInstalled() {
  return Object.entries(readJson("package-lock.json").packages ?? {}).every(([folder, { version, optional, link }]) => {
    if (optional || !folder.includes("node_modules/")) return true;
    const manifest = `${folder}/package.json`;
    return existsSync(new URL(manifest, root)) && (link || readJson(manifest).version === version);
  });
}

if (!isInstalled()) {
  console.log("Installing dependencies…");
  // --include=dev: the build needs them even under NODE_ENV=production. --ignore-scripts: `prepare` runs this file.
  const command = "npm install --include=dev --ignore-scripts --no-save --no-audit --no-fund";
  process.exitCode = spawnSync(command, { cwd: root, shell: true, stdio: "inherit" }).status ?? 1;
}
