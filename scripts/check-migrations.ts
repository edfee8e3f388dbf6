// Fails if drizzle-kit would write a new migration, which means that the schema changed without one.
import { spawnSync } from "node:child_process";
import { cp, rm, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import config from "../drizzle.config.ts";
import { newCacheFolder, ROOT } from "./checkout.ts";

const scratch = await newCacheFolder("migrations");
try {
  const out = join(scratch, "out");
  const configFile = join(scratch, "drizzle.config.json");
  await cp(join(ROOT, config.out ?? "drizzle"), out, { recursive: true });
  await writeFile(configFile, JSON.stringify({ ...config, out: relative(ROOT, out) }));
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["node_modules/drizzle-kit/bin.cjs", "generate", `--config=${configFile}`],
    { cwd: ROOT, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] },
  );
  // drizzle-kit exits with 0 after an error or an unanswered question too, so only its own word counts.
  if (stdout.includes("No schema changes")) {
    console.log("The migrations match the schema.");
  } else {
    console.error(`${stdout}${stderr}\nThe migrations do not match the schema. Run: npm run db:generate`);
    process.exitCode = 1;
  }
} finally {
  await rm(scratch, { recursive: true });
}
