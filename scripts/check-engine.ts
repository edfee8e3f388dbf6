// The engine must give the same answers on the server, in any browser and on any day, so it may use only itself.
import { join } from "node:path";
import { ROOT } from "./checkout.ts";
import { engineFaults } from "./engine-faults.ts";

const ENGINE = "packages/engine/src";

const faults = engineFaults(join(ROOT, ENGINE));
for (const fault of faults) console.error(`${ENGINE}/${fault}`);
if (faults.length > 0) process.exitCode = 1;
else console.log("The engine uses nothing but itself.");
