import { type Game, type SolutionCount, solve } from "@dawnboard/engine";
import { InputError } from "./input-error.ts";
import type { Line } from "./read-lines.ts";

function parseJson({ number, text }: Line): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new InputError(`line ${number}: not JSON, and each board must be on one line (${cause})`);
  }
}

/** A line is a board, or what `generate` prints around one. */
function boardOn(line: Line, game: Game): unknown {
  const json = parseJson(line);
  const isWrapped = typeof json === "object" && json !== null && "board" in json;
  if (isWrapped && "game" in json && json.game !== game.id) {
    throw new InputError(`line ${line.number}: the board is for another game than ${game.id}`);
  }
  const read = game.readBoard(isWrapped ? json.board : json);
  if ("fault" in read) throw new InputError(`line ${line.number}: ${read.fault}`);
  return read.board;
}

export async function* solveBoards(
  game: Game,
  lines: AsyncIterable<Line>,
  stepLimit?: number,
): AsyncGenerator<SolutionCount> {
  for await (const line of lines) yield solve(game, boardOn(line, game), stepLimit);
}
