export { backupRoute, writeLocalAccess } from "./routes.ts";
export { discardSnapshot } from "./snapshots.ts";
