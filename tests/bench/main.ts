// `npm run bench [NAME…]`. Each file in suites/ is one benchmark, and exports `run`.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";

const folder = new URL("suites/", import.meta.url);
const known = readdirSync(folder).map((file) => file.replace(/\.ts$/, ""));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${known.join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n## ${name}`);
  await (await import(new URL(`${name}.ts`, folder).href)).run();
}
