import { type Difficulty, type GameId, levelFromSeed } from "@dawnboard/engine";
import type { BoardPreview, BoardSource, SourceKind } from "@dawnboard/protocol";
import {
  type PayloadSource,
  proveBoard,
  proveImport,
  readPayload,
  requireSudoku,
  soleSolution,
} from "../../imports/index.ts";
import type { EngineWorker } from "../../platform/worker/engine-worker.ts";

const NO_CREDITS = { title: null, setter: null, ruleset: null };

export interface BoardMakers {
  worker: Pick<EngineWorker, "make">;
  payloadOf: PayloadSource;
}

/** A board with exactly one solution. */
export interface SoundBoard extends BoardPreview {
  solution: unknown;
}

export async function boardOfLevel(
  worker: BoardMakers["worker"],
  game: GameId,
  level: number,
  source: SourceKind,
): Promise<BoardPreview> {
  const { board, difficulty, found, isComplete } = await worker.make({ game, level });
  return { game, source, difficulty, level, board, found, isComplete, ...NO_CREDITS };
}

/**
 * Makes and proves the board that a source names. Only an import can do without a game. `secretLevel` serves a
 * difficulty that has no seed.
 */
export async function makeBoard(
  { worker, payloadOf }: BoardMakers,
  game: GameId | undefined,
  source: BoardSource,
  secretLevel: (game: GameId, difficulty: Difficulty) => Promise<number> | number,
): Promise<BoardPreview> {
  const { level, difficulty, seed } = source;
  if (source.import !== undefined || !game) {
    requireSudoku(game);
    return proveImport(worker, readPayload(await payloadOf(source.import ?? ""), game));
  }
  if (level !== undefined) return boardOfLevel(worker, game, level, "level");
  if (difficulty && seed) return boardOfLevel(worker, game, levelFromSeed(seed, difficulty), "phrase");
  if (difficulty) return boardOfLevel(worker, game, await secretLevel(game, difficulty), "secret");
  return proveBoard(worker, game, source.board);
}

export function requireSound(preview: BoardPreview): SoundBoard {
  return { ...preview, solution: soleSolution(preview) };
}
