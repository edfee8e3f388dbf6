import { isDeepStrictEqual } from "node:util";
import type { GameId } from "@dawnboard/engine";
import { GAMES } from "@dawnboard/engine/games";
import {
  CELL_COUNT,
  CLUE_KINDS,
  type ClueKind,
  FAMILY,
  type SudokuBoard,
  type SudokuId,
} from "@dawnboard/engine/sudoku";
import { type BoardPreview, TITLE_LENGTH } from "@dawnboard/protocol";
import type { EngineWorker } from "../platform/worker/engine-worker.ts";
import { readFPuzzles } from "./f-puzzles.ts";
import { inflate } from "./links.ts";
import { type Reading, rulesAmong } from "./reading.ts";
import { type Feature, unreadable, unsound, unsupported } from "./refusals.ts";
import { readSudokuPad } from "./sudokupad/document.ts";
import { readPackedText } from "./sudokupad/packed-text.ts";

/** Its board holds only clues of its game, but has yet to be checked against that game's rules. */
interface Imported extends Pick<BoardPreview, "title" | "setter" | "ruleset"> {
  game: SudokuId;
  board: SudokuBoard;
  /** The setter's own. It may leave cells open, with any character but a digit. */
  solution: string | null;
}

type Prover = Pick<EngineWorker, "make">;

const F_PUZZLES_KEYS = { arrows: "arrow", cages: "killercage", thermos: "thermometer", sandwiches: "sandwichsum" };

/** Reading is done on the main thread, and takes time by the value and not by the byte. */
const MOST_VALUES = 5000;

function readDocument(text: string): Reading {
  if (text.split(",", MOST_VALUES + 1).length > MOST_VALUES)
    throw unreadable("too-large", `The puzzle has more than the limit of ${MOST_VALUES} values.`);
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch (error) {
    if (/^\{\s*['\w]/.test(text)) return readSudokuPad(readPackedText(text));
    throw unreadable("damaged", `The puzzle is not valid JSON: ${error instanceof Error ? error.message : error}.`);
  }
  const has = (key: string): boolean => Object.hasOwn(Object(document), key);
  if (has("ce")) return readSudokuPad(readPackedText(text));
  return has("cells") && !has("grid") ? readSudokuPad(document) : readFPuzzles(document);
}

function gameOf(kinds: ClueKind[]): SudokuId {
  const games = Object.keys(FAMILY) as SudokuId[];
  return games.find((game) => isDeepStrictEqual(FAMILY[game].kinds, kinds)) ?? "mixed-sudoku";
}

function featuresOf(kind: ClueKind, { board }: Reading): Feature[] {
  if (kind !== "diagonals") return [{ kind, key: F_PUZZLES_KEYS[kind] }];
  return board.diagonals.map((way) => ({ kind: `${way}-diagonal`, key: way === "up" ? "diagonal+" : "diagonal-" }));
}

/** A clue that is drawn twice, such as a sum on both sides of the grid, is one clue. */
function distinct(clues: unknown[]): unknown[] {
  return [...new Map(clues.map((clue) => [JSON.stringify(clue), clue])).values()];
}

function textOf(note: unknown, separator: string): string {
  const parts = Array.isArray(note) ? note : [note];
  return parts.map((part) => (typeof part === "string" || typeof part === "number" ? part : "")).join(separator);
}

function lineOf(note: unknown): string | null {
  const line = textOf(note, " ").replace(/[\p{Cc}\p{Cs}\s]+/gu, " ");
  return [...line.trim()].slice(0, TITLE_LENGTH).join("") || null;
}

export function requireSudoku(game: GameId | undefined): asserts game is SudokuId | undefined {
  if (game === "onda") throw unreadable("not-sudoku", "Only Arrow Sudoku and the other sudoku games can be imported.");
}

/** Without a `named` game, it is the one whose clues the puzzle has. */
export function readPayload(payload: string, named?: SudokuId): Imported {
  const reading = readDocument(inflate(payload));
  const { board, notes } = reading;
  const kinds = CLUE_KINDS.filter((kind) => board[kind].length > 0);
  const game = named ?? gameOf(kinds);
  const foreign = kinds
    .filter((kind) => !FAMILY[game].kinds.includes(kind))
    .flatMap((kind) => featuresOf(kind, reading));
  const unplayable = [...reading.unplayable, ...rulesAmong(notes)];
  if (unplayable.length > 0) {
    throw unsupported(
      [...unplayable, ...foreign],
      { reason: "unplayable" },
      `It cannot be played ${named ? `as ${named}` : "here"}.`,
    );
  }
  if (foreign.length > 0) {
    const own = gameOf(kinds);
    throw unsupported(foreign, { reason: "other-game", game: own }, `It can be played as ${own}, but not as ${game}.`);
  }
  const clues = FAMILY[game].kinds.filter((kind) => game !== "mixed-sudoku" || kinds.includes(kind));
  const solution = textOf(notes.get("solution"), "").replace(/[\s,]/g, "");
  return {
    game,
    board: { givens: board.givens, ...Object.fromEntries(clues.map((kind) => [kind, distinct(board[kind])])) },
    title: lineOf(notes.get("title")),
    setter: lineOf(notes.get("author")),
    ruleset: textOf(notes.get("rules"), "\n").trim() || null,
    solution: solution.length === CELL_COUNT ? solution : null,
  };
}

/** Checks the form of a board that someone made, and then searches and grades it in the worker. */
export async function proveBoard(
  worker: Prover,
  game: GameId,
  input: unknown,
  stepLimit?: number,
): Promise<BoardPreview> {
  const read = GAMES[game].readBoard(input);
  if ("fault" in read) throw unsound("bad-board", read.fault);
  const { board, difficulty, found, isComplete } = await worker.make({ game, board: read.board, stepLimit });
  const credits = { title: null, setter: null, ruleset: null };
  return { game, source: "board", difficulty, level: null, board, found, isComplete, ...credits };
}

/** One solution that is not the setter's means that a drawing stands for another rule than it does here. */
export async function proveImport(worker: Prover, imported: Imported, stepLimit?: number): Promise<BoardPreview> {
  const { game, board, title, setter, ruleset, solution } = imported;
  const { cages = [], thermos = [] } = board;
  const isOverfull = cages.some(({ cells, sum = 0 }) => cells.length > 9 || sum > 45);
  if (isOverfull || thermos.some((thermo) => thermo.length > 9))
    throw unsound("no-solution", "it has no solution, since a clue needs more than the digits 1 to 9", ruleset);
  const preview = await proveBoard(worker, game, board, stepLimit);
  const [ours, another] = preview.found.map(String);
  const differs = [...(solution ?? "")].some((digit, cell) => /[1-9]/.test(digit) && digit !== ours?.[cell]);
  if (ours && !another && preview.isComplete && differs)
    throw unsound("other-solution", "its one solution is not the one that its setter gives", ruleset);
  return { ...preview, source: "import", title, setter, ruleset };
}

/** The one solution of a board that can be played. */
export function soleSolution({ game, board, found, isComplete, ruleset }: BoardPreview): unknown {
  if (!isComplete)
    throw unsound("unproved", "it was not proved to have exactly one solution within the search's limit");
  if (found.length === 0) throw unsound("no-solution", "it has no solution", ruleset);
  if (found.length > 1) throw unsound("several-solutions", "it has more than one solution", ruleset);
  if (GAMES[game].fewestMoves(board) === 0) throw unsound("solved", "it is already solved");
  return found[0];
}
