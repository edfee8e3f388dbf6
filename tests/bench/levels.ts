import { type Difficulty, levelsFromSeed } from "@dawnboard/engine";

export function sampleLevels(difficulty: Difficulty, count: number, seed = "bench"): number[] {
  const levels = levelsFromSeed(seed, difficulty);
  return Array.from({ length: count }, () => levels.next().value);
}
