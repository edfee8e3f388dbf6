export * from "./tables/attempts.ts";
export * from "./tables/challenges.ts";
export * from "./tables/decisions.ts";
export * from "./tables/instance.ts";
export * from "./tables/leagues.ts";
export * from "./tables/players.ts";
export * from "./tables/races.ts";
export * from "./tables/standings.ts";
