export { adminGuards } from "./organisers/guards.ts";
export { adminRoutes } from "./routes.ts";
export { settlePendingChanges } from "./seeding/changes.ts";
