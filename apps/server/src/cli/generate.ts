import { type Difficulty, difficultyOf, type Game, levelsFromSeed, MAX_LEVEL } from "@dawnboard/engine";
import { InputError } from "./input-error.ts";

export interface GenerateOptions {
  level?: number;
  difficulty?: Difficulty;
  seed?: string;
  count: number;
}

function* levelsFrom(first: number): Generator<number, never> {
  for (let level = first; ; level++) yield level;
}

function chooseLevels({ level, difficulty, seed, count }: GenerateOptions): Iterator<number, never> {
  if (level === undefined) {
    if (difficulty === undefined || seed === undefined) {
      throw new InputError("give either --level, or both --difficulty and --seed");
    }
    return levelsFromSeed(seed, difficulty);
  }
  if (difficulty !== undefined || seed !== undefined) {
    throw new InputError("--level already decides the board, so it cannot go with --difficulty or --seed");
  }
  // Subtracts, because a sum past the last level would be rounded.
  if (count - 1 > MAX_LEVEL - level) {
    throw new InputError(`${count} levels from ${level} would pass the last level, ${MAX_LEVEL}`);
  }
  return levelsFrom(level);
}

export function* generateBoards(game: Game, options: GenerateOptions): Generator<object> {
  const levels = chooseLevels(options);
  for (let made = 0; made < options.count; made++) {
    const level = levels.next().value;
    yield { game: game.id, level, difficulty: difficultyOf(level), board: game.generate(level).board };
  }
}
