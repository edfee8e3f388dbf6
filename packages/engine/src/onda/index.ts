export { ondaRules } from "./rules.ts";
export type * from "./types.ts";
export * from "./wave.ts";
